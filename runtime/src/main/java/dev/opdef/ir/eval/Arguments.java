package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Holds the data that come from outside to the types of the values that take them. */
final class Arguments {
  private Arguments() {}

  static void check(Operation op, String noun, List<Value<?>> wanted, List<? extends Datum> given) {
    if (wanted.size() != given.size()) {
      throw wrong(
          op,
          String.format(
              "takes %s %s%s, but got %s",
              wanted.size(), noun, wanted.size() == 1 ? "" : "s", given.size()));
    }
    for (int i = 0; i < wanted.size(); i++) {
      Type type = wanted.get(i).type();
      if (!given.get(i).fits(type)) {
        throw wrong(
            op,
            String.format(
                "wants '%s' for %s #%s, but got %s",
                type, noun, i, Descriptions.kind(given.get(i))));
      }
    }
  }

  private static EvaluationException wrong(Operation op, String problem) {
    String name = Symbols.nameOf(op).map(symbol -> "@" + symbol + " ").orElse("");
    return new EvaluationException(Reason.INVALID, op, name + problem);
  }
}
