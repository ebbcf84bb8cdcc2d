package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.List;

/**
 * The type of each member. A struct's name is left to the module, which must keep equal structs
 * apart and let one point to itself.
 */
public final class StructEncoding implements TypeEncoding<StructType> {
  @Override
  public void encode(InstructionWriter out, StructType struct) {
    TypeOutput output = (TypeOutput) out;
    for (StructMember member : struct.members()) {
      output.type(member.type());
      output.constantsOf(member.decorations());
    }
    output.constantsOf(struct.decorations());
  }

  @Override
  public StructType decode(InstructionReader in) {
    TypeInput input = (TypeInput) in;
    List<TypeDecorations> decorations = input.decorations(input.wordsLeft());
    List<StructMember> members = new ArrayList<>();
    for (int i = 0; input.hasMore(); i++) {
      members.add(new StructMember(input.memberNames(i), input.type(), decorations.get(i)));
    }
    return StructType.of("", members, decorations.get(members.size()));
  }
}
