package dev.opdef.examples;

import static dev.opdef.ir.type.FloatType.F32;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.tosa.spirv.SpirvTosaOps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the SPIR-V binary of a TOSA graph that computes x + sigmoid(x). */
public final class BuildGraph {
  private static final ArmTensorType TENSOR = ArmTensorType.of(F32, 1, 16);

  private BuildGraph() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments.length > 0 ? arguments[0] : "graph.spv");
    Files.write(file, SpirvBinary.serialize(build()));
  }

  static SpirvModuleOp build() {
    VceAttribute needs =
        SpirvAttributes.vce(
            Version.V1_6,
            List.of(
                Capability.SHADER,
                Capability.VULKAN_MEMORY_MODEL,
                Capability.TENSORS_ARM,
                Capability.GRAPH_ARM),
            List.of("SPV_ARM_tensors", "SPV_ARM_graph"));
    return new SpirvOps(Builder.detached())
        .module(
            AddressingModel.LOGICAL,
            MemoryModel.VULKAN,
            o -> o.vceTriple(needs),
            BuildGraph::contents);
  }

  private static void contents(Builder module) {
    SpirvOps spirv = new SpirvOps(module);
    PointerType resource = PointerType.of(TENSOR, StorageClass.UNIFORM_CONSTANT);
    spirv.globalVariable("input", resource, o -> o.descriptorSet(0).binding(0));
    spirv.globalVariable("output", resource, o -> o.descriptorSet(0).binding(1));
    spirv.armGraphEntryPoint("main", "input", "output");
    spirv.armGraph("main", FunctionType.of(List.of(TENSOR), List.of(TENSOR)), BuildGraph::graph);
  }

  private static void graph(Builder body) {
    SpirvTosaOps tosa = new SpirvTosaOps(body);
    Value<ArmTensorType> x = body.argument(0, ArmTensorType.class);
    Value<ArmTensorType> y = tosa.add(x, tosa.sigmoid(x).output()).output();
    new SpirvOps(body).armGraphOutputs(y);
  }
}
