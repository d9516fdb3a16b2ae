import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that look like one segmented control. */
export function Switch<const Value>({ label, options, value, onChange }: Props<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="switch">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
