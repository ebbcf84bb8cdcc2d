package dev.opdef.core.pass;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.location.Location;
import java.util.function.UnaryOperator;

/** Changes the locations of ops and of block arguments, at any depth. */
final class Locations {
  private Locations() {}

  static void change(Operation root, UnaryOperator<Location> change) {
    root.walk(
        op -> {
          op.setLocation(change.apply(op.location()));
          for (Region region : op.regions()) {
            region.blocks().forEach(block -> changeArguments(block, change));
          }
        });
  }

  static void change(Block block, UnaryOperator<Location> change) {
    changeArguments(block, change);
    block.forEach(op -> change(op, change));
  }

  private static void changeArguments(Block block, UnaryOperator<Location> change) {
    for (Value<?> argument : block.arguments()) {
      block.setArgumentLocation(argument.index(), change.apply(argument.location()));
    }
  }
}
