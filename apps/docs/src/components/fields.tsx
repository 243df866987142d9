import type { Algorithm } from '@ringleader/core';
import type { Kind } from '@ringleader/model';
import { defineComponent, ref, type VNode } from 'vue';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const byName = (parts: readonly { name: string }[]): [string, string][] => parts.map(({ name }) => [name, name]);

export const byTitle = (algorithms: readonly Algorithm[]): [string, string][] =>
  algorithms.map(({ name, about }) => [name, about?.title ?? name]);

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly change: (value: string) => void;
}

export function Select({ label, value, options, change }: SelectProps): VNode {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} onChange={(event) => change(valueOf(event))}>
        {all.map(([each, text]) => (
          <option key={each} value={each} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CountProps {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty field stands for. */
  readonly usual: number;
  readonly least?: number;
  readonly most: number;
  readonly change: (value: number | undefined) => void;
}

// A field takes effect as it is typed in. If it waited to lose the focus, the click that took the focus away would change
// the page under the pointer. Each is a component so that a redraw leaves alone what is being typed.

/** A whole number. One that is out of its limits is brought within them when the field is left. */
export const Count = defineComponent(
  (props: CountProps) => {
    const typing = ref<string>();
    const nearest = (text: string): number | undefined =>
      text === '' ? undefined : Math.max(props.least ?? 1, Math.min(props.most, Math.round(Number(text))));
    function type(event: Event): void {
      const text = (typing.value = valueOf(event));
      if (text === '' || nearest(text) === Number(text)) props.change(nearest(text));
    }
    function commit(event: Event): void {
      const text = valueOf(event);
      typing.value = undefined;
      if (text !== '' && nearest(text) !== Number(text)) props.change(nearest(text));
    }
    return () => (
      <label class="field narrow">
        <span>{props.label}</span>
        <input
          type="number"
          min={props.least ?? 1}
          max={props.most}
          value={typing.value ?? props.value ?? props.usual}
          onInput={type}
          onChange={commit}
          onBlur={commit}
        />
      </label>
    );
  },
  { props: ['label', 'value', 'usual', 'least', 'most', 'change'] },
);

interface SpeltProps {
  readonly label: string;
  readonly kind: Kind;
  readonly value: unknown;
  /** What an empty field stands for. */
  readonly placeholder?: string;
  readonly change: (value: unknown) => void;
}

/** A value as its flag spells it. A list may have spaces, and name processes as the pictures do: `0, 2` or `p0 p2`. */
export const Spelt = defineComponent(
  (props: SpeltProps) => {
    const typing = ref<string>();
    function type(event: Event): void {
      const input = event.target as HTMLInputElement;
      typing.value = input.value;
      const words = input.value.match(/[^ ,]+/g)?.map((word) => word.replace(/^p(?=\d)/, ''));
      const value = words && props.kind.read(words.join());
      const fault = words && props.kind.fault(value, true);
      input.setCustomValidity(fault ? `Each ${fault}.` : '');
      if (!fault) props.change(value);
    }
    function commit(event: Event): void {
      if ((event.target as HTMLInputElement).reportValidity()) typing.value = undefined;
    }
    return () => (
      <label class="field narrow">
        <span>{props.label}</span>
        <input
          type="text"
          placeholder={props.placeholder}
          value={typing.value ?? (props.value === undefined ? '' : props.kind.write(props.value))}
          onInput={type}
          onChange={commit}
          onBlur={({ target }) => (target as HTMLInputElement).validity.valid && (typing.value = undefined)}
        />
      </label>
    );
  },
  { props: ['label', 'kind', 'value', 'placeholder', 'change'] },
);

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly change: (value: number) => void;
}

export function Slider({ label, value, most, change }: SliderProps): VNode {
  return (
    <label class="field slider">
      <span>{label}</span>
      <input type="range" min={0} max={most} value={value} onInput={(event) => change(Number(valueOf(event)))} />
    </label>
  );
}

interface ButtonProps {
  readonly text: string;
  readonly press: () => void;
  readonly primary?: boolean;
  /** It stays in the tab order, so that focus is not lost when it is switched off under the reader's finger. */
  readonly off?: boolean;
}

export function Button({ text, press, primary, off }: ButtonProps): VNode {
  return (
    <button type="button" class={['action', { primary }]} aria-disabled={off} onClick={off ? undefined : press}>
      {text}
    </button>
  );
}
