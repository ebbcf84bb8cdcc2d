package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.Type;
import java.io.OutputStream;

/** Goes through all that will be written, in MLIR's order, which decides the names of aliases. */
final class AliasCollector extends AbstractOpPrinter {
  private final Aliases aliases;

  private AliasCollector(Aliases aliases, Forms forms) {
    super(OutputStream.nullOutputStream(), aliases, forms);
    this.aliases = aliases;
  }

  static Aliases collect(Operation top, Forms forms) {
    Aliases aliases = new Aliases();
    new AliasCollector(aliases, forms).operation(top);
    return aliases;
  }

  private void operation(Operation op) {
    if (style.debugInfo()) {
      aliases.visitDeferred(op.location());
    }
    if (isCustom(spellingOf(op.definition()), op)) {
      op.definition().behavior().print(this, op);
    } else {
      genericOperation(op);
    }
  }

  @Override
  public OpPrinter genericOperation(Operation op) {
    for (Region region : op.regions()) {
      region(region, true, true);
    }
    types(Values.typesOf(op.operands()));
    types(Values.typesOf(op.results()));
    entries(Brackets.PLAIN, op, op.extraAttributes(), true, NONE);
    return this;
  }

  @Override
  protected boolean printAlias(Object value) {
    if (value instanceof Type type) {
      aliases.visit(type);
    } else {
      aliases.visit((Attribute) value);
    }
    return true;
  }

  @Override
  public OpPrinter region(Region region, boolean entryArguments, boolean terminators) {
    for (Block block : region.blocks()) {
      boolean isEntry = block == region.entry();
      if (entryArguments || !isEntry) {
        for (Value<?> argument : block.arguments()) {
          argument(argument, DictionaryAttribute.EMPTY);
        }
      }
      Operation omitted = omitted(block, terminators || !isEntry);
      for (Operation op : block) {
        if (op != omitted) {
          operation(op);
        }
      }
    }
    return this;
  }

  @Override
  public OpPrinter argument(Value<?> argument, DictionaryAttribute attributes) {
    aliases.visit(argument.type());
    if (style.debugInfo()) {
      aliases.visit(argument.location());
    }
    return this;
  }

  @Override
  public OpPrinter value(Value<?> value) {
    return this;
  }

  @Override
  public OpPrinter successor(Block block) {
    return this;
  }

  @Override
  public OpPrinter newline() {
    return this;
  }
}
