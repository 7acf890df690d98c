// The text in which parameters are declared, for generated and hand-written functions alike:
//
//   Tensor input, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null
//
// `?` allows null, `[n]` also takes one item for n, `mean|sum` is a choice of strings, and what
// follows `*` goes by name only. A default is JSON with single quotes, or a name such as
// `torch.int64` that only the addon applies.

export interface ParameterSchema {
  name: string;
  /** A key of `kinds`; for a list, its items'. */
  kind: string;
  choices?: string[];
  nullable: boolean;
  list?: { takesOne: boolean; nullableItems: boolean };
  /** Absent for a required parameter. */
  defaultText?: string;
  keywordOnly: boolean;
}

const PARAMETER = /\*|([\w|-]+)(\?(?=\[))?(?:\[(\d*)\])?(\?)? (\w+)(?:=(\[.*?\]|'.*?'|[^,]+))?/g;

export function parseParameters(text: string): ParameterSchema[] {
  const parameters: ParameterSchema[] = [];
  let keywordOnly = false;
  for (const match of text.matchAll(PARAMETER)) {
    const [whole, kind, nullableItems, size, nullable, name, defaultText] = match;
    if (whole === '*') {
      keywordOnly = true;
      continue;
    }
    const isList = (size as string | undefined) !== undefined;
    const list = isList ? { takesOne: size !== '', nullableItems: !!nullableItems } : undefined;
    const type = kind.includes('|') ? { kind: 'str', choices: kind.split('|') } : { kind };
    parameters.push({ name, ...type, nullable: !!nullable, list, defaultText, keywordOnly });
  }
  return parameters;
}

/** As in Python, a lone positional list of sizes may be spread: `x.view(2, 3)`. */
export function takesSpreadSizes(parameters: readonly ParameterSchema[]): boolean {
  const positional = parameters.filter((parameter) => !parameter.keywordOnly);
  return positional.length === 1 && positional[0].kind === 'int' && !!positional[0].list;
}

/** The parameters as a user reads them: `input, dim = null, { dtype = null }`. */
export function showParameters(parameters: readonly ParameterSchema[]): string {
  const show = (keywordOnly: boolean): string[] =>
    parameters
      .filter((parameter) => parameter.keywordOnly === keywordOnly)
      .map(({ name, defaultText }) => (defaultText ? `${name} = ${defaultText}` : name));
  const keywords = show(true).join(', ');
  return [...show(false), ...(keywords ? [`{ ${keywords} }`] : [])].join(', ');
}
