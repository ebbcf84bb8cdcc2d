package dev.opdef.core.internal.example;

import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.rewrite.Tolerance;
import dev.opdef.ir.type.FloatType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says whether a datum may stand where another stood. Where that was undefined, any may. */
record Refinement(Tolerance tolerance) {
  /**
   * Returns what differs, or an empty text if that needs no words; nothing if the change is
   * allowed.
   */
  Optional<String> fault(Datum before, Datum after) {
    if (before instanceof Tensor was && after instanceof Tensor is) {
      return fault(was, is);
    }
    if (before.referent().isPresent() && after.referent().isPresent()) {
      return fault(before.referent().get(), after.referent().get());
    }
    List<? extends Datum> parts = before.parts();
    if (parts.isEmpty() || parts.size() != after.parts().size()) {
      return before.toString().equals(after.toString()) ? Optional.empty() : Optional.of("");
    }
    return IntStream.range(0, parts.size())
        .mapToObj(
            i -> fault(parts.get(i), after.parts().get(i)).map(detail -> " in part #" + i + detail))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<String> fault(Tensor before, Tensor after) {
    if (!before.shape().equals(after.shape())) {
      return Optional.of(" in its shape");
    }
    int count = before.isSplat() && after.isSplat() ? Math.min(1, before.size()) : before.size();
    for (int i = 0; i < count; i++) {
      if (before.isDefined(i) && !(after.isDefined(i) && allows(before, after, i))) {
        return Optional.of(
            count == 1
                ? ""
                : " at element %s, from %s to %s"
                    .formatted(
                        Descriptions.index(before.shape(), i),
                        Descriptions.element(before, i),
                        Descriptions.element(after, i)));
      }
    }
    return Optional.empty();
  }

  private boolean allows(Tensor before, Tensor after, int index) {
    long was = before.bitsAt(index);
    long is = after.bitsAt(index);
    if (was == is || !(before.elementType() instanceof FloatType type)) {
      return was == is;
    }
    double a = before.doubleAt(index);
    double b = after.doubleAt(index);
    if (!Double.isFinite(a) || !Double.isFinite(b)) {
      return tolerance.nonFinite() || (Double.isNaN(a) && Double.isNaN(b));
    }
    if (a == 0 && b == 0) {
      return tolerance.signOfZero();
    }
    long from = Scalars.unsigned(was, type.width() - 1);
    long to = Scalars.unsigned(is, type.width() - 1);
    long distance = (a < 0) == (b < 0) ? Math.abs(from - to) : from + to;
    return Long.compareUnsigned(distance, tolerance.ulps()) <= 0;
  }

  /** Returns whether the rule promises anything for some inputs. */
  boolean covers(List<Tensor> draw) {
    return !tolerance.nonFinite() || draw.stream().allMatch(Refinement::isFinite);
  }

  private static boolean isFinite(Tensor tensor) {
    return !(tensor.elementType() instanceof FloatType)
        || Arrays.stream(tensor.toDoubleArray()).allMatch(Double::isFinite);
  }
}
