package dev.opdef.examples;

import dev.opdef.ir.Context;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.reflect.BlockLayout;
import dev.opdef.spirv.reflect.Descriptor;
import dev.opdef.spirv.reflect.Reflection;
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
    for (Descriptor each : Reflection.of(module).descriptors()) {
      lines.add(
          "set %d, binding %d: %s : %s"
              .formatted(each.set(), each.binding(), each.name(), each.kind()));
      for (BlockLayout.Member member : each.layout().map(BlockLayout::members).orElse(List.of())) {
        String arrays = "[]".repeat(member.dimensions().size());
        lines.add(
            "  +" + member.offset() + " " + member.name() + " : " + member.elementType() + arrays);
      }
    }
    return lines;
  }
}
