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
      // The op of that name is another class where a user's dialect supersedes a standard one.
      OpRef kind = kinds.get(i);
      if (kind.javaType().isInstance(op)
          || (op.definition().isRegistered() && kind.name().equals(op.operationName()))) {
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
