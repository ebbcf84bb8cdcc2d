package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.text.print.Aliases;
import java.util.function.Consumer;

/** Sees whether any op needs an alias, which is much quicker than to go through their syntax. */
final class AliasProbe implements Consumer<AbstractOperation> {
  private final Aliases seen = new Aliases();

  boolean foundAny() {
    return !seen.isEmpty();
  }

  @Override
  public void accept(AbstractOperation op) {
    if (foundAny()) {
      return;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      seen.visit(op.result(i).type());
    }
    for (int i = 0; i < op.definition().attributes().size(); i++) {
      Attribute stored = op.storedAttribute(i);
      if (stored != null) {
        seen.visit(stored);
      }
    }
    for (int i = 0; i < op.extraAttributes().size(); i++) {
      seen.visit(op.extraAttributes().valueAt(i));
    }
    for (int i = 0; i < op.regions().size(); i++) {
      for (Block block : op.regions().get(i).blocks()) {
        for (Value<?> argument : block.arguments()) {
          seen.visit(argument.type());
        }
      }
    }
  }
}
