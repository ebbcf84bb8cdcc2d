package dev.opdef.spirv.reflect;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.BuiltIn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An input or an output of a stage, or a member of one.
 *
 * @param name its name
 * @param type what it holds
 * @param location its first slot; a member has one only if it states it
 * @param component its first component in that slot
 * @param builtIn the built-in value that it stands for
 * @param members those of the struct that it holds, by itself or in arrays
 */
public record StageVariable(
    String name,
    Type type,
    OptionalInt location,
    int component,
    Optional<BuiltIn> builtIn,
    List<StageVariable> members) {

  /** Copies the members. */
  public StageVariable {
    members = List.copyOf(members);
  }
}
