interface Props<Value> {
  label: string;
  showsLabel?: boolean;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Choice<Value>({ label, showsLabel, value, options, onChange }: Props<Value>) {
  return (
    <label class="choice">
      {showsLabel && <span>{label}</span>}
      <select
        aria-label={label}
        value={options.find(([option]) => option === value)?.[1]}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, text]) => (
          <option key={text} value={text}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
