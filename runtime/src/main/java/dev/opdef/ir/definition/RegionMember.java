package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;
import java.util.Locale;

/**
 * Declared regions.
 *
 * @param index the position among the op's region members
 * @param name the name
 * @param variadic whether it stands for all regions from its position on
 * @param minBlocks the fewest blocks that each may hold
 * @param maxBlocks the most blocks that each may hold
 */
public record RegionMember(int index, String name, boolean variadic, int minBlocks, int maxBlocks)
    implements Member {
  /** Returns the member's regions in {@code op}. */
  public List<Region> regions(Operation op) {
    return op.regions().subList(index, variadic ? op.regions().size() : index + 1);
  }

  /** Checks the number of blocks in the member's regions. */
  public void verify(Operation op, Diagnostics out) {
    int position = index;
    for (Region region : regions(op)) {
      int blocks = region.blocks().size();
      if (blocks < minBlocks || blocks > maxBlocks) {
        String bound = minBlocks == maxBlocks ? "" : blocks < minBlocks ? "at least " : "at most ";
        throw out.error(
            String.format(
                Locale.ROOT,
                "region #%d ('%s') failed to verify constraint: region with %s%d blocks",
                position,
                name,
                bound,
                blocks < minBlocks ? minBlocks : maxBlocks));
      }
      position++;
    }
  }
}
