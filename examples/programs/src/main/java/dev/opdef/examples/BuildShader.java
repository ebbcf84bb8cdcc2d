package dev.opdef.examples;

import static dev.opdef.ir.type.FloatType.F32;
import static dev.opdef.ir.type.IntegerType.I32;

import dev.opdef.glsl.GlOps;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.flow.ControlFlow;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Writes a compute shader for Vulkan that replaces each number in a buffer by its tangent. */
public final class BuildShader {
  private static final int ANGLES_PER_INVOCATION = 8;

  private BuildShader() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments.length > 0 ? arguments[0] : "shader.spv");
    Files.write(file, SpirvBinary.serialize(build()));
  }

  static SpirvModuleOp build() {
    VceAttribute needs = SpirvAttributes.vce(Version.V1_3, List.of(Capability.SHADER), List.of());
    return new SpirvOps(Builder.detached())
        .module(
            AddressingModel.LOGICAL,
            MemoryModel.GLSL450,
            o -> o.vceTriple(needs),
            BuildShader::contents);
  }

  private static void contents(Builder module) {
    SpirvOps spirv = new SpirvOps(module);
    GlobalVariableOp id =
        spirv.globalVariable(
            "id",
            PointerType.of(VectorType.of(I32, 3), StorageClass.INPUT),
            o -> o.builtIn("GlobalInvocationId"));
    GlobalVariableOp angles =
        spirv.globalVariable(
            "angles",
            PointerType.of(bufferType(), StorageClass.STORAGE_BUFFER),
            o -> o.descriptorSet(0).binding(0));
    spirv.func(
        "main", FunctionType.of(List.of(), List.of()), Set.of(), body -> compute(body, id, angles));
    spirv.entryPoint("main", ExecutionModel.GL_COMPUTE, "id");
    spirv.executionMode("main", ExecutionMode.LOCAL_SIZE, 64, 1, 1);
  }

  /** What GLSL spells <code>buffer Angles { float values[]; }</code>. */
  private static StructType bufferType() {
    TypeDecorations plain = TypeDecorations.NONE;
    Type floats = SpirvTypes.rtarray(F32, plain.with(Decoration.ARRAY_STRIDE, Float.BYTES));
    StructMember values = StructMember.of("values", floats, 0);
    return StructType.of("Angles", List.of(values), plain.with(Decoration.BLOCK));
  }

  private static void compute(Builder body, GlobalVariableOp id, GlobalVariableOp angles) {
    SpirvOps spirv = new SpirvOps(body);
    Value<PointerType> buffer = AddressOfOp.pointerTo(angles, body);
    Value<?> length = spirv.arrayLength(I32, buffer, 0).result(0);
    Value<?> position = spirv.load(AddressOfOp.pointerTo(id, body)).value();
    Value<?> share = spirv.constant(IntegerAttribute.of(I32, ANGLES_PER_INVOCATION)).constant();
    Value<?> first = spirv.iMul(spirv.compositeExtract(position, 0).result(0), share).result();
    ControlFlow.forLoop(
        body,
        share,
        (loop, i) -> {
          Value<?> index = new SpirvOps(loop).iAdd(first, i).result();
          Value<?> inside = new SpirvOps(loop).uLessThan(index, length).result();
          ControlFlow.ifThen(loop, inside, then -> replace(then, buffer, index));
        });
    spirv.return_();
  }

  private static void replace(Builder at, Value<PointerType> buffer, Value<?> index) {
    SpirvOps spirv = new SpirvOps(at);
    Value<?> member = spirv.constant(IntegerAttribute.of(I32, 0)).constant();
    Value<PointerType> slot = spirv.accessChain(buffer, member, index).componentPtr();
    spirv.store(slot, new GlOps(at).tan(spirv.load(slot).value()).result(0));
  }
}
