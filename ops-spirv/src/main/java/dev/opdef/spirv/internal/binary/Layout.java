package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import java.util.List;

/** The fixed numbers of a binary, and the attributes that carry what no op or type does. */
public final class Layout {
  /** The first word. */
  public static final int MAGIC = 0x07230203;

  /** The number of words before the first instruction. */
  public static final int HEADER_WORDS = 5;

  /** On a module: the integer type of the constants that give plain array lengths. */
  public static final String ARRAY_LENGTH_TYPE = "array_length_type";

  /** On a module: the width of bindless handles, where it is not the usual one. */
  public static final String HANDLE_WIDTH = "sampler_image_addressing_mode";

  /** The width of bindless handles in a module that does not say. */
  public static final int USUAL_HANDLE_WIDTH = 64;

  /** On a module: for each decorated constant, a dictionary of its value and its decorations. */
  public static final String DECORATED_CONSTANTS = "decorated_constants";

  /** The key of the constant in such a dictionary. */
  public static final String CONSTANT_VALUE = "value";

  /** On a module: types that have decorations or members' names, and that no op uses. */
  public static final String UNUSED_TYPES = "unused_types";

  /** On an instruction: which of its attributes that are constants, counted from 0, are signed. */
  public static final String SIGNED_CONSTANTS = "signed_constants";

  /** On a symbol: its debug names after the first. */
  public static final String OTHER_NAMES = "other_names";

  /** How those names are stored. */
  public static final AttributeKind<List<String>> NAMES =
      AttributeKinds.arrayOf(AttributeKinds.STRING);

  /** On a function or a graph: what MLIR's lowerings leave there, and a binary has no place for. */
  public static final List<String> FUNCTION_HINTS =
      List.of(
          "known_block_size",
          "known_cluster_size",
          "known_grid_size",
          "private_attrib_attrs",
          "sym_visibility",
          "workgroup_attrib_attrs",
          "workgroup_attributions");

  /** On a parameter: its one decoration, which has no operand. */
  public static final String DECORATION = "spirv.decoration";

  /** On a parameter: a dictionary of its decorations. */
  public static final String DECORATIONS = "spirv.decorations";

  private Layout() {}
}
