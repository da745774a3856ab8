/** What an output says in words and single numbers. */

export interface Statements {
  saysNone: boolean;
  saysYes: boolean;
  length?: number;
  count?: number;
  /** A number with no label, alone on its line. */
  bare?: number;
}

const NONE =
  /\bno(?: \w+){0,2} (?:path|route|way|solution|exit|escape)|\bnot (?:be )?(?:found|possible|solvable|reachable|exist)|(?:n't|\bnot|cannot|unable to|failed to) (?:be )?(?:find|reach|get|solve|escape|exist)|\bun(?:solvable|reachable)|impossible|trapped|^\W*(?:no|none|null|false|-1|inf(?:inity)?|fail(?:ed|ure)?|\[\]|no answer)\W*$|[:=] *(?:no|none|null|false|-1|inf(?:inity)?|\[\])[.!]* *$|无解|[无没]有?(?:找到|可[行走]的?|任何)*(?:[通出道]路|路[径线可]|路$|解|出口)|[未没]能?找到|找不到|不存在|[无没]法|不[能可][到走达]|走不[出通到]|不通|失败/im;
const YES =
  /^\W*(?:yes|true|success|found|solved|ok)\b|[:=] *(?:yes|true)\W*$|(?:path|route|way|solution|exit)(?: out)? (?:was |is )?(?:found|exists)|found (?:a|the) |\b(?:solvable|reachable|escaped)\b|\bcan (?:reach|escape|get out|be solved)|there is a (?:path|route|way)|reached|找到|有解|[能可]以?[够]?(?:走[出通到]|到达)|存在|有通路|成功/im;

/** Numbers that are about the search or the input, and lines that only report a crash. */
const ASIDES =
  /visit|explor|expand|\btime\b|elapsed|\d ?ms\b|second|exit (?:code|value|status)|return(?:ed)? value|returned|\brows?\b|\bsize\b|访问|搜索了|扩展|[耗用]时|毫?秒|行数|大小/i;
const CRASHES =
  /error|exception|traceback|segmentation|core dumped|^\s+(?:at |File ")|no such file|cannot open|can't open|打开.*失败|无法打开|段错误/i;
const PROMPTS = /\b(?:enter|input|press|choose|select)\b|请(?:输入|按|选择)/i;

const ROUTES = String.raw`(?:paths?|routes?|ways|solutions?)`;
const COUNTS = [
  new RegExp(String.raw`(?<![#\w] ?#|\d)(\d+) (?:[a-z-]+ ){0,3}${ROUTES}\b(?! length)`, 'i'),
  new RegExp(
    String.raw`(?:(?:number|count|total|num|no\.)[a-z_ ]{0,24}?${ROUTES}|${ROUTES}[_ ]?(?:count|found|total)|\b(?:paths|routes|ways|solutions|count|cnt|total))\b[^\d\n]{0,30}?(?:[:=]|\bis|\bare) *(\d+)\W*$`,
    'i',
  ),
  /(?<![第\d] ?)(\d+) ?[条种]|(?<![第\d] ?)(\d+) ?个 ?(?:解|方案|路)/,
  /(?:[条总种]数|(?:路径|路线|方案|走法|通路|解的?个?)数)[^\d\n]{0,8}(\d+)/,
];
const LENGTHS = [
  /(?<![第\d] ?)(\d+) ?(?:步|格|个(?:格|方块|[节结]点|点|位置))/,
  /(?:长度?|步数|距离|代价|格子?数)[^\d\n(]{0,12}(-?\d+)/,
  /(?<![\d#])(\d+) (?:steps?|moves?|cells?|squares?|nodes?|minutes?|hops?)\b/i,
  /(?:\blen(?:gth)?|\bsteps|\bmoves|\bdist(?:ance)?|\bcost|\bcells|\bmin\w*|\bshortest(?: path)?)\b[^\d\n([]{0,40}(-?\d+)(?! ?[,:]? ?\d)/i,
];

function lastNumber(parts: string[], patterns: RegExp[]): number | undefined {
  for (const part of parts.toReversed())
    for (const pattern of patterns) {
      const [, one, other] = pattern.exec(part) ?? [];
      if (one ?? other) return Number(one ?? other);
    }
  return undefined;
}

export function statementsIn(lines: string[]): Statements {
  const said = lines.filter((line) => line.length < 300 && !CRASHES.test(line));
  // What follows a prompt on its line is the program's, since what was typed is not printed.
  const parts = said
    .flatMap((line) =>
      PROMPTS.test(line)
        ? line
            .split(/[:?]/)
            .filter((part) => !PROMPTS.test(part))
            .join(':')
        : line,
    )
    .map((line) => line.replace(/[([]\s*\d+\s*,\s*\d+\s*[)\]]/g, ' '));
  const clauses = parts.flatMap((line) =>
    ASIDES.test(line)
      ? line.split(/[,;|(。]|\. | {2,}/).filter((part) => !ASIDES.test(part))
      : line,
  );
  const shortest = clauses.filter((line) => /shortest|min|最[短少]/i.test(line));
  return {
    saysNone: NONE.test(parts.join('\n')),
    saysYes: YES.test(parts.join('\n')),
    count: lastNumber(clauses, COUNTS),
    length: lastNumber(shortest, LENGTHS) ?? lastNumber(clauses, LENGTHS),
    bare: lastNumber(clauses, [
      /^\W*?(?:(?:case|test|maze|scenario) ?#?\d+\W+|(?:ans(?:wer)?|res(?:ult)?|output|答案|结果)[是为]?\W+?)?(-?\d+)(?:\.0)?\s*$/i,
    ]),
  };
}
