import { PROBE_MODULE, type Probes } from '../probes';
import type { Instruction } from './ir';

type Argument = string | number;

/** The probes that are to go into one file. */
export class Edits {
  private readonly earlier = new Map<Instruction, string[]>();
  private readonly later = new Map<Instruction, string[]>();
  private readonly signatures = new Map<string, string>();
  private values = 0;

  /** A call to a probe. A number is an `i32`, and any other argument brings its type. */
  probe(name: keyof Probes, ...given: Argument[]): string {
    const operands = given.map((operand) =>
      typeof operand === 'number' ? `i32 ${operand}` : operand,
    );
    this.signatures.set(name, operands.map((operand) => operand.slice(0, 3)).join(', '));
    return `  call void @probe.${name}(${operands.join(', ')})`;
  }

  newValue(): string {
    return `%probe.${this.values++}`;
  }

  before(instruction: Instruction, ...lines: string[]): void {
    this.earlier.set(instruction, [...(this.earlier.get(instruction) ?? []), ...lines]);
  }

  after(instruction: Instruction, ...lines: string[]): void {
    this.later.set(instruction, [...(this.later.get(instruction) ?? []), ...lines]);
  }

  applied(body: Instruction[]): string[] {
    return body.flatMap((each) => [
      ...(this.earlier.get(each) ?? []),
      each.text,
      ...(this.later.get(each) ?? []),
    ]);
  }

  declarations(): string[] {
    return [...this.signatures].map(
      ([name, types]) =>
        `declare void @probe.${name}(${types}) "wasm-import-module"="${PROBE_MODULE}" "wasm-import-name"="${name}"`,
    );
  }
}
