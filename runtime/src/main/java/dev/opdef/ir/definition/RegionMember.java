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
  /**
   * Declares one region of any number of blocks.
   *
   * @hidden
   */
  public static RegionMember single(int index, String name) {
    return new RegionMember(index, name, /* variadic= */ false, 0, Integer.MAX_VALUE);
  }

  /**
   * Declares all regions from {@code index} on, each of any number of blocks.
   *
   * @hidden
   */
  public static RegionMember variadic(int index, String name) {
    return new RegionMember(index, name, /* variadic= */ true, 0, Integer.MAX_VALUE);
  }

  /**
   * Returns this member with a lower bound on the blocks of each region.
   *
   * @hidden
   */
  public RegionMember withMinBlocks(int fewest) {
    return new RegionMember(index, name, variadic, fewest, maxBlocks);
  }

  /**
   * Returns this member with an upper bound on the blocks of each region.
   *
   * @hidden
   */
  public RegionMember withMaxBlocks(int most) {
    return new RegionMember(index, name, variadic, minBlocks, most);
  }

  /** Returns the member's regions in {@code op}. */
  public List<Region> regions(Operation op) {
    return op.regions().subList(index, variadic ? op.regions().size() : index + 1);
  }

  /**
   * Checks the number of blocks in the member's regions.
   *
   * @hidden
   */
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
