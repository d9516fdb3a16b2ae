import { InvalidArgumentError } from "commander";
import { type Parameters, parametersSchema } from "../../shared/dataset/parameters.ts";

export type Setting = Partial<Parameters>;

export const PARAMETER_NAMES = parametersSchema.keyof().options;

const MAX_SETTINGS = 200;

/** Parses `name=value,value`, and crosses its values with the settings of the sweeps before it. */
export function addSweep(text: string, settings: Setting[] = [{}]): Setting[] {
  const [, given, list] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
  if (!list) throw new InvalidArgumentError("Write it as name=value,value, such as rQ=0.2,0.4.");
  // The papers write r_Q.
  const name = PARAMETER_NAMES.find((each) => each.toLowerCase() === given.trim().replaceAll("_", "").toLowerCase());
  if (!name) throw new InvalidArgumentError(`The parameters are ${PARAMETER_NAMES.join(", ")}.`);
  if (name in settings[0]) throw new InvalidArgumentError(`Give all values of ${name} in one list.`);
  const values = list.split(",").map((value) => {
    const parsed = parametersSchema.shape[name].safeParse(value.trim() === "" ? Number.NaN : Number(value));
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`${name} cannot be "${value}". ${parsed.error.issues[0].message}.`);
  });
  const crossed = settings.flatMap((setting) => [...new Set(values)].map((value) => ({ ...setting, [name]: value })));
  if (crossed.length > MAX_SETTINGS) throw new InvalidArgumentError(`A sweep has at most ${MAX_SETTINGS} settings.`);
  return crossed;
}

export const describeSetting = (setting: Setting): string =>
  Object.entries(setting)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
