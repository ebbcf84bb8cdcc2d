package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpRef;
import java.util.List;
import java.util.stream.Collectors;

/** What the rules that name ops and families share. */
final class OpRefs {
  private OpRefs() {}

  static boolean include(List<OpRef> kinds, Operation op) {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).javaType().isInstance(op)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the words that follow "expects parent op". */
  static String expectation(List<OpRef> kinds) {
    String start = kinds.size() == 1 ? "'" : "to be one of '";
    return kinds.stream().map(OpRef::name).collect(Collectors.joining(", ", start, "'"));
  }
}
