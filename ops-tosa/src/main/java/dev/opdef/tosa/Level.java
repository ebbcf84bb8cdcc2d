package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/**
 * How large the tensors and arguments are that a target handles.
 *
 * <table>
 * <caption>The limits</caption>
 * <tr><th>Limit</th><th>Bounds</th><th>8k</th><th>none</th></tr>
 * <tr><td>{@code MAX_RANK}</td><td>The rank of a tensor</td><td>6</td><td>32</td></tr>
 * <tr><td>{@code MAX_KERNEL}</td><td>A kernel or a padding</td><td>8192</td><td>2147483647</td></tr>
 * <tr><td>{@code MAX_STRIDE}</td><td>A stride</td><td>8192</td><td>2147483647</td></tr>
 * <tr><td>{@code MAX_SCALE}</td><td>The factor of a resizing</td><td>256</td><td>2048</td></tr>
 * <tr><td>{@code MAX_LOG2_SIZE}</td><td>The bits of a tensor's size in bytes</td><td>31</td><td>63</td></tr>
 * <tr><td>{@code MAX_NESTING}</td><td>The depth of conditionals and loops</td><td>6</td><td>256</td></tr>
 * <tr><td>{@code MAX_TENSOR_LIST_SIZE}</td><td>The values in a list</td><td>64</td><td>256</td></tr>
 * <tr><td>{@code MAX_SHAPE_LEN}</td><td>The length of a shape</td><td>16</td><td>64</td></tr>
 * </table>
 */
@EnumDef(name = "level")
@Anchor("_levels")
public enum Level {
  /** The widest limits. Shapes may be unknown. */
  @Case(spelling = "none")
  NONE,
  /** Enough for images of up to 8K. */
  @Case(spelling = "8k")
  EIGHT_K
}
