package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.text.OpPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes an op for a {@link Trial}, with only as much of its content as a syntax depends on: the
 * last ops of its own blocks, with their regions empty, and one element of large data. So trying
 * every op of a file takes time in proportion to the file.
 */
final class TrialPrinter extends OperationPrinter {
  private static final Style INNER_OPS = Style.DEFAULT.withGeneric(true);
  private static final int SHOWN_OPS = 8;
  private static final int SHOWN_ELEMENTS = 1024;

  private final Operation subject;
  private final TrialDialects dialects;

  TrialPrinter(Operation subject, Forms forms, Naming names, TrialDialects dialects) {
    super(INNER_OPS, forms, names);
    this.subject = subject;
    this.dialects = dialects;
  }

  /** Returns the values that the text of {@code op} uses and does not define, each once. */
  static List<Value<?>> outerValuesOf(Operation op) {
    Set<Value<?>> used = new LinkedHashSet<>(op.operands());
    List<Value<?>> defined = new ArrayList<>();
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        defined.addAll(block.arguments());
        for (Operation inner : lastOps(block)) {
          used.addAll(inner.operands());
          defined.addAll(inner.results());
        }
      }
    }
    defined.forEach(used::remove);
    return List.copyOf(used);
  }

  private static Iterable<Operation> lastOps(Block block) {
    Deque<Operation> ops = new ArrayDeque<>();
    Operation op = block.lastOp().orElse(null);
    while (op != null && ops.size() < SHOWN_OPS) {
      ops.addFirst(op);
      op = op.previousOp().orElse(null);
    }
    return ops;
  }

  String genericText() {
    return genericOperation(subject).toString();
  }

  String customText() {
    text(subject.operationName());
    subject.definition().behavior().print(this, subject);
    return toString();
  }

  @Override
  public OpPrinter genericOperation(Operation op) {
    dialects.add(op.definition());
    return super.genericOperation(op);
  }

  @Override
  List<Block> shownBlocks(Region region) {
    return region.parentOp().orElse(null) == subject ? region.blocks() : List.of();
  }

  @Override
  Iterable<Operation> shownOps(Block block) {
    return lastOps(block);
  }

  /** An attribute that has its default is the same as none. */
  @Override
  boolean showsDefaults() {
    return false;
  }

  @Override
  protected Attribute shown(Attribute attribute) {
    return attribute instanceof DenseElementsAttribute dense && dense.size() > SHOWN_ELEMENTS
        ? DenseElementsAttribute.splat(dense.type(), dense.elementAt(0))
        : attribute;
  }

  @Override
  protected boolean printAlias(Object value) {
    dialects.addDefinitionOf(value);
    return false;
  }
}
