package dev.opdef.spirv.eval;

import dev.opdef.ir.eval.Datum;
import dev.opdef.spirv.internal.eval.PartData;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The memory of a variable, or of a part of one. A store to a part is kept aside until the whole is
 * loaded, so that filling an array takes linear time.
 */
final class Cell {
  private Datum whole;
  private final Map<Integer, Cell> changed = new HashMap<>();

  Cell(Datum whole) {
    this.whole = whole;
  }

  Datum load(int[] path) {
    return find(path, Cell::current);
  }

  /** Returns a datum with the type and the size of what is at a path, but maybe older numbers. */
  Datum sample(int[] path) {
    return find(path, cell -> cell.whole);
  }

  private Datum find(int[] path, Function<Cell, Datum> contents) {
    Cell cell = this;
    for (int depth = 0; depth < path.length; depth++) {
      Cell part = cell.changed.get(path[depth]);
      if (part == null) {
        Datum datum = cell.whole;
        for (int rest = depth; rest < path.length; rest++) {
          datum = PartData.get(datum, path[rest]);
        }
        return datum;
      }
      cell = part;
    }
    return contents.apply(cell);
  }

  void store(int[] path, Datum value) {
    Cell cell = this;
    for (int index : path) {
      Datum around = cell.whole;
      cell = cell.changed.computeIfAbsent(index, at -> new Cell(PartData.get(around, at)));
    }
    cell.whole = value;
    cell.changed.clear();
  }

  private Datum current() {
    if (!changed.isEmpty()) {
      Map<Integer, Datum> parts = new HashMap<>();
      changed.forEach((index, part) -> parts.put(index, part.current()));
      whole = PartData.with(whole, parts);
      changed.clear();
    }
    return whole;
  }
}
