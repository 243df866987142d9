import { InvalidArgumentError, Option } from 'commander';

/** `--param name=value`, which may be repeated. The values gather by name in `params`, as the libraries take them. */
export class ParamOption extends Option {
  constructor(flags: string, description: string, parseValue: (text: string) => number | number[]) {
    super(flags, description);
    this.argParser((text, earlier: Readonly<Record<string, unknown>> | undefined) => {
      const [, name, value] = /^\s*([a-z]\w*)\s*=([^=]*)$/i.exec(text) ?? [];
      if (!name) throw new InvalidArgumentError('It must be like window=8, with one --param for each parameter.');
      if (earlier && Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is given twice.`);
      return { ...earlier, [name]: parseValue(value) };
    });
  }

  override attributeName(): string {
    return 'params';
  }
}
