package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.text.print.ByteSink;
import java.util.IdentityHashMap;
import java.util.List;

/** Numbers values and blocks as they are first met, so ops of the same structure read alike. */
final class TrialNames implements Naming {
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final StringBuilder outerNames = new StringBuilder();

  /** Starts with what the op on trial refers to, and does not hold. */
  TrialNames(List<Value<?>> outerValues, List<Block> outerBlocks) {
    for (Value<?> value : outerValues) {
      outerNames.append('%').append(numberOf(value)).append(' ');
    }
    for (Block block : outerBlocks) {
      outerNames.append('^').append(numberOf(block)).append(' ');
    }
  }

  /** Returns the names of the outer values, and then those of the outer blocks. */
  String outerNames() {
    return outerNames.toString();
  }

  private int numberOf(Object named) {
    Integer known = numbers.putIfAbsent(named, numbers.size());
    return known != null ? known : numbers.size() - 1;
  }

  @Override
  public void printResults(ByteSink out, AbstractOperation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      out.write(i == 0 ? "" : ", ");
      printValue(out, op.result(i));
    }
  }

  @Override
  public void printValue(ByteSink out, Value<?> value) {
    out.write('%');
    out.writeDecimal(numberOf(value));
  }

  @Override
  public void printBlock(ByteSink out, Block block) {
    out.write('^');
    out.writeDecimal(numberOf(block));
  }

  @Override
  public List<Block> predecessorsOf(Block block) {
    return List.of();
  }
}
