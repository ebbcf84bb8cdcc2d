package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import java.util.Arrays;
import java.util.List;

/** Writes the order of a value's uses, where it is not the one in which a reader makes them. */
final class UseOrders {
  private final ValueNumbers numbers;

  UseOrders(ValueNumbers numbers) {
    this.numbers = numbers;
  }

  /** Returns whether a value's uses arose in another order than that of the file. */
  boolean isShuffled(Value<?> value) {
    if (!value.isUsed() || value.hasOneUse()) {
      return false;
    }
    long last = ValueNumbers.NONE;
    List<Use> uses = value.uses();
    for (int i = 0; i < uses.size(); i++) {
      long place = numbers.placeOf(uses.get(i));
      if (place != ValueNumbers.NONE && place < last) {
        return true;
      }
      last = Math.max(last, place);
    }
    return false;
  }

  /** Writes the orders of results or arguments, of which at least one is shuffled. */
  void write(List<Value<?>> values, Output out) {
    if (values.size() == 1) {
      writeOrder(values.get(0), out);
      return;
    }
    List<Value<?>> shuffled = values.stream().filter(this::isShuffled).toList();
    out.unsigned(shuffled.size());
    for (Value<?> value : shuffled) {
      out.unsigned(value.index());
      writeOrder(value, out);
    }
  }

  /** MLIR 22 misreads the shorter form in pairs, so each use gets its place. */
  private void writeOrder(Value<?> value, Output out) {
    long[] oldestFirst =
        value.uses().stream()
            .mapToLong(numbers::placeOf)
            .filter(place -> place != ValueNumbers.NONE)
            .toArray();
    long[] inFile = oldestFirst.clone();
    Arrays.sort(inFile);
    // Both the ranks and the places in the list count from the end.
    int last = inFile.length - 1;
    int[] places = new int[inFile.length];
    for (int i = 0; i <= last; i++) {
      places[last - Arrays.binarySearch(inFile, oldestFirst[i])] = last - i;
    }
    out.flagged(places.length, false);
    for (int place : places) {
      out.unsigned(place);
    }
  }
}
