package dev.opdef.tosa.internal.resize;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.ReshapeOp;
import java.util.ArrayList;
import java.util.List;

/** Finds the dimension of a reshape's result that holds a part of its input. */
final class Reshaping {
  private Reshaping() {}

  /**
   * Returns where a factor of the input is in the result.
   *
   * @param input the static shape that the input had before it changed
   */
  static Factor follow(Factor factor, Shape input, ReshapeOp op, BusyAxes busy) {
    long position = factor.outer();
    for (int axis = 0; axis < factor.axis(); axis++) {
      position *= input.dim(axis);
    }
    Shape result = op.output().type().shape();
    List<Factor> merged = new ArrayList<>();
    long before = 1;
    for (int axis = 0; axis < result.rank(); axis++) {
      long through = before * result.dim(axis);
      if (position % before == 0 && through % (position * factor.from()) == 0) {
        if (result.dim(axis) > 1) {
          merged.add(factor.at(axis, position / before));
        } else if (!busy.isBusy(op.output(), axis)) {
          // Any other free size of 1 here would give the same elements.
          return factor.at(axis, 1);
        }
      }
      before = through;
    }
    Diagnostics.of(op)
        .require(
            merged.size() == 1,
            "does not show which of its sizes in '%s' is to grow with dimension %s of its input %s",
            op.output().type(),
            factor.axis(),
            input);
    return merged.get(0);
  }
}
