package dev.opdef.examples;

import dev.opdef.ir.Context;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lists the resources that a SPIR-V binary binds, with the members of its buffers. */
public final class ListBindings {
  private ListBindings() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments.length > 0 ? arguments[0] : "shader.spv");
    Context context = Context.withInstalledDialects();
    list(SpirvBinary.deserialize(context, file.toString(), Files.readAllBytes(file)))
        .forEach(System.out::println);
  }

  static List<String> list(SpirvModuleOp module) {
    List<String> lines = new ArrayList<>();
    module.walk(
        GlobalVariableOp.class,
        variable -> variable.binding().ifPresent(binding -> describe(variable, binding, lines)));
    return lines;
  }

  private static void describe(GlobalVariableOp variable, int binding, List<String> lines) {
    String place =
        "set "
            + variable.descriptorSet().orElse(0)
            + ", binding "
            + binding
            + ": "
            + variable.symName();
    Type held =
        variable.type() instanceof PointerType pointer ? pointer.pointeeType() : variable.type();
    if (held instanceof StructType struct) {
      lines.add(place + " : " + struct.name());
      for (StructMember member : struct.members()) {
        lines.add(
            "  +"
                + member.offset().orElse(0)
                + " "
                + member.name().orElse("?")
                + " : "
                + member.type());
      }
    } else {
      lines.add(place + " : " + held);
    }
  }
}
