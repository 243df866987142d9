import { readPrintWidth } from '@ringleader/lettering';
import { Option } from 'commander';

/** The libraries call it `printWidth`. It is read here too, so that a slip is refused before the work. */
export function widthOption(): Option {
  const help = 'lay it out for print at this width, such as 8.5cm, 3.3in or 240pt, with no text under 7 pt';
  return new Option('--width <length>', help).argParser((text) => {
    readPrintWidth(text);
    return text;
  });
}
