package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The orders that a file gives the uses of values. They are applied once all uses are made. */
final class UseOrders {
  /**
   * One order. Uses are ranked from the last in the file to the first.
   *
   * @param index the position of its value among the results or arguments
   * @param numbers for each rank its place in the list; or, in {@code pairs}, a place and a rank
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Order(int index, int[] numbers, boolean pairs, long offset) {}

  private final Cursor in;
  private final Map<Value<?>, Order> orders = new LinkedHashMap<>();

  UseOrders(Cursor in) {
    this.in = in;
  }

  /** Reads the orders for so many results of an op, or arguments of a block. */
  List<Order> read(int valueCount) {
    List<Order> read = new ArrayList<>();
    for (int left = valueCount == 1 ? 1 : in.count("orders"); left > 0; left--) {
      int index = valueCount == 1 ? 0 : in.checkIndex(in.unsigned(), valueCount, "value");
      long offset = in.position();
      long word = in.unsigned();
      int[] numbers = new int[in.checkCount(word >>> 1, "uses")];
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = in.checkIndex(in.unsigned(), Integer.MAX_VALUE, "use");
      }
      read.add(new Order(index, numbers, (word & 1) != 0, offset));
    }
    return read;
  }

  /** Notes what has been read for some values, which by now exist. */
  void keep(List<Order> read, List<Value<?>> values) {
    for (Order order : read) {
      orders.put(values.get(order.index()), order);
    }
  }

  void apply() {
    for (Map.Entry<Value<?>, Order> entry : orders.entrySet()) {
      Order order = entry.getValue();
      List<Use> uses = entry.getKey().uses();
      int count = uses.size();
      int[] places = placesOf(order, count);
      @Nullable Use[] listed = new Use[count];
      for (int rank = 0; rank < count; rank++) {
        if (places[rank] >= count || listed[places[rank]] != null) {
          throw notAnOrder(order, count);
        }
        listed[places[rank]] = uses.get(count - 1 - rank);
      }
      // A use that is set anew goes to the head of the list.
      for (int place = count - 1; place >= 0; place--) {
        Objects.requireNonNull(listed[place]).set(entry.getKey());
      }
    }
  }

  private int[] placesOf(Order order, int count) {
    int[] numbers = order.numbers();
    if (order.pairs() ? numbers.length % 2 != 0 : numbers.length != count) {
      throw notAnOrder(order, count);
    }
    if (!order.pairs()) {
      return numbers;
    }
    int[] places = new int[count];
    Arrays.setAll(places, rank -> rank);
    for (int i = 0; i < numbers.length; i += 2) {
      if (numbers[i + 1] >= count) {
        throw notAnOrder(order, count);
      }
      places[numbers[i + 1]] = numbers[i];
    }
    return places;
  }

  private Fault notAnOrder(Order order, int count) {
    return in.errorAt(order.offset(), "this is no order of the " + count + " uses of a value");
  }
}
