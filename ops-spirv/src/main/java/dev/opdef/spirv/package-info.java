/**
 * SPIR-V, the binary language of Vulkan's shaders and graphs and of OpenCL's kernels. Most ops are
 * one instruction each. Modules, functions and structured control flow are regions, and what a
 * binary defines at the top is a symbol or is repeated where it is used.
 *
 * <p>Scalars and vectors have the builtin types, such as {@code i1}, {@code i32} and {@code
 * vector<4xf32>}. Any attribute that an op does not declare is a decoration, named in snake case:
 * <code>{relaxed_precision}</code>, <code>{location = 2 : i32}</code>. An entry's availability says
 * what the module must list after {@code requires}; {@code --spirv-update-vce} works that out.
 *
 * <p>In Java, {@link SpirvBinary} reads and writes a {@link SpirvModuleOp}, whose {@link
 * VceAttribute} says what it asks of a device. The module holds {@link GlobalVariableOp}s, {@link
 * FuncOp}s or {@link GraphOp}s, and the {@link EntryPointOp}s that offer them. A body reaches a
 * global variable through an {@link AddressOfOp}. {@link SpirvOps} builds every op, and {@link
 * SpirvTypes} and {@link SpirvAttributes} make the rest. This builds a compute shader that writes
 * to a buffer:
 *
 * <pre>{@code
 * import dev.opdef.ir.Builder;
 * import dev.opdef.ir.Value;
 * import dev.opdef.ir.attribute.*;
 * import dev.opdef.ir.type.*;
 * import dev.opdef.spirv.*;
 * import dev.opdef.spirv.enums.*;
 * import dev.opdef.spirv.type.*;
 * import java.util.List;
 * import java.util.Set;
 *
 * public class WriteAnswer {
 *   public static void main(String[] arguments) {
 *     SpirvModuleOp module = new SpirvOps(Builder.detached())
 *         .module(AddressingModel.LOGICAL, MemoryModel.GLSL450, WriteAnswer::contents);
 *     SpirvModules.updateVce(module); // Also lists the variables of each entry point.
 *     module.verify().forEach(System.err::println);
 *     byte[] binary = SpirvBinary.serialize(module);
 *     System.out.println(module + "\n// " + binary.length + " bytes");
 *   }
 *
 *   static void contents(Builder module) {
 *     SpirvOps spirv = new SpirvOps(module);
 *     Type floats = SpirvTypes.rtarray(
 *         FloatType.F32, TypeDecorations.NONE.with(Decoration.ARRAY_STRIDE, 4));
 *     StructType block = StructType.of(
 *         "Answer",
 *         List.of(StructMember.of("values", floats, 0)),
 *         TypeDecorations.NONE.with(Decoration.BLOCK));
 *     GlobalVariableOp answer = spirv.globalVariable(
 *         "answer",
 *         PointerType.of(block, StorageClass.STORAGE_BUFFER),
 *         options -> options.descriptorSet(0).binding(1));
 *     answer.setAttribute("non_readable", UnitAttribute.UNIT);
 *
 *     spirv.func("main", FunctionType.of(List.of(), List.of()), Set.of(), body -> {
 *       SpirvOps ops = new SpirvOps(body);
 *       Value<?> first = ops.constant(IntegerAttribute.of(IntegerType.I32, 0)).constant();
 *       Value<?> number = ops.constant(FloatAttribute.of(FloatType.F32, 42.0)).constant();
 *       Value<PointerType> buffer = AddressOfOp.pointerTo(answer, body);
 *       ops.store(ops.accessChain(buffer, first, first).componentPtr(), number);
 *       ops.return_();
 *     });
 *     spirv.entryPoint("main", ExecutionModel.GL_COMPUTE);
 *     spirv.executionMode("main", ExecutionMode.LOCAL_SIZE, 1, 1, 1);
 *   }
 * }
 * }</pre>
 *
 * <p>An extended instruction set is declared as a family that extends {@link SpirvOp}. An
 * instruction of a set that nobody has declared is kept as an {@link ExtInstOp}.
 */
@Dialect(name = "spirv", formerNames = "spv", constants = ConstantOp.class)
@Specification(
    value = "https://registry.khronos.org/SPIR-V/specs/unified1/SPIRV.html",
    opAnchor = "Op{suffixed}")
@NullMarked
package dev.opdef.spirv;

import dev.opdef.spirv.constant.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
