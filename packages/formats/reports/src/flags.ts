import { settingsWith } from '@ringleader/model';
import { rewordMentions, type Mentioned } from '@ringleader/text';
import { quote } from 'shlex';

const FLAGS: Readonly<Record<string, string | undefined>> = {
  ...Object.fromEntries(settingsWith('flag').map(({ name, flag }) => [name, flag?.split(' ')[0].replace('no-', '')])),
  n: '-n',
  maxMemoryMb: '--max-memory',
  secret: '--secret-file',
};

function asFlag([name, value]: [string, Mentioned[string]]): string {
  const flag = FLAGS[name] ?? `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (value === false) return flag.replace('--', '--no-');
  return value === undefined || value === true ? flag : `${flag} ${quote(String(value))}`;
}

/** A library's message, with the options that it mentions written as the command's flags. */
export function withFlags(message: string): string {
  return rewordMentions(message, (options) => Object.entries(options).map(asFlag).join(' '));
}
