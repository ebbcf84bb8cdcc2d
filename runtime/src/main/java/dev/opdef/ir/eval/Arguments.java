package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Holds the data that come into a run to the types that take them, and hands its results out. */
final class Arguments {
  private Arguments() {}

  private static void check(
      Operation op, String noun, List<Value<?>> wanted, List<? extends Datum> given) {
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

  /** Returns what a value of some type holds for a datum that fits it. */
  static Datum admit(Datum datum, Type type) {
    return type instanceof MemRefType buffer && datum instanceof Tensor contents
        ? MemRef.of(buffer, contents, Memory.Kind.HEAP)
        : datum;
  }

  /** Returns the data that some values hold for what they are given, once that fits them. */
  static List<Datum> admit(
      Operation op, String noun, List<Value<?>> wanted, List<? extends Datum> given) {
    check(op, noun, wanted, given);
    List<Datum> held = new ArrayList<>();
    for (Datum datum : given) {
      try {
        held.add(admit(datum, wanted.get(held.size()).type()));
      } catch (Refusal | Undefined unusable) {
        throw wrong(op, "cannot take " + noun + " #" + held.size() + ": " + unusable.getMessage());
      }
    }
    return held;
  }

  /** Returns the results of a run, whose memory ends with it: a buffer becomes a tensor. */
  static List<Datum> handOut(Operation op, List<Datum> results) {
    List<Datum> kept = new ArrayList<>();
    for (Datum result : results) {
      try {
        kept.add(result instanceof MemRef buffer ? buffer.contents() : result);
      } catch (Refusal | Undefined unreadable) {
        throw new EvaluationException(
            Reason.UNDEFINED,
            op,
            "has an undefined result #" + kept.size() + ": " + unreadable.getMessage());
      }
    }
    return List.copyOf(kept);
  }

  private static EvaluationException wrong(Operation op, String problem) {
    String name = Symbols.nameOf(op).map(symbol -> "@" + symbol + " ").orElse("");
    return new EvaluationException(Reason.INVALID, op, name + problem);
  }
}
