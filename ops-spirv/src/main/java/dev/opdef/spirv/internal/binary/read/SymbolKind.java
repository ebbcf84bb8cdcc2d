package dev.opdef.spirv.internal.binary.read;

import dev.opdef.spirv.enums.CoreOpcode;
import java.util.Locale;
import java.util.Optional;

/** The things outside functions that become symbols. */
enum SymbolKind {
  VAR,
  SPEC_CONST,
  FN,
  GRAPH,
  EXT_INST;

  static Optional<SymbolKind> of(CoreOpcode opcode) {
    return Optional.ofNullable(
        switch (opcode) {
          case VARIABLE, UNTYPED_VARIABLE_KHR -> VAR;
          case SPEC_CONSTANT,
              SPEC_CONSTANT_TRUE,
              SPEC_CONSTANT_FALSE,
              SPEC_CONSTANT_COMPOSITE,
              SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT,
              SPEC_CONSTANT_OP,
              CONSTANT_SIZE_OF_EXT ->
              SPEC_CONST;
          case FUNCTION -> FN;
          case GRAPH_ARM -> GRAPH;
          case EXT_INST, EXT_INST_WITH_FORWARD_REFS_KHR -> EXT_INST;
          default -> null;
        });
  }

  /** Returns the word in a name that is made up for such a symbol. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
