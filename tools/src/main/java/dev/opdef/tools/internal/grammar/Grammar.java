package dev.opdef.tools.internal.grammar;

import java.util.List;

/**
 * What a Khronos grammar file says.
 *
 * @param core whether it is the grammar of SPIR-V itself, and not of an extended instruction set
 */
record Grammar(boolean core, List<Instruction> instructions, List<Kind> kinds) {
  /** An instruction. Its group is the empty string if the grammar names none. */
  record Instruction(String name, int opcode, String group, List<Operand> operands, Needs needs) {
    /** The name without the {@code Op} that the core grammar puts first. */
    String coreName() {
      return name.replaceFirst("^Op(?=[A-Z])", "");
    }

    /** Whether it is one of the core grammar's declarations of a type. */
    boolean declaresType() {
      return name.matches("OpType[A-Z].*") && has("IdResult") && !has("IdResultType");
    }

    boolean has(String kind) {
      return operands.stream().anyMatch(operand -> operand.kind().equals(kind));
    }
  }

  /** An operand of an instruction, or a parameter of an enumerant. Its name may be empty. */
  record Operand(String kind, String name, Quantifier quantifier) {}

  /** How often an operand stands. */
  enum Quantifier {
    ONE,
    OPTIONAL,
    ANY
  }

  /** An operand kind that lists its values. */
  record Kind(String name, boolean bits, List<Enumerant> enumerants) {}

  /** A value of an operand kind. */
  record Enumerant(
      String name, long value, List<String> aliases, List<Operand> parameters, Needs needs) {}

  /** What a module must declare. A version is the empty string where it sets no bound. */
  record Needs(List<String> capabilities, List<String> extensions, String since, String until) {}
}
