/**
 * The operators of TOSA 1.0, as instructions of a SPIR-V graph.
 *
 * <h2>Text</h2>
 *
 * <p>An instruction stands in a {@code spirv.ARM.Graph}. Its attributes come first, in a fixed
 * order, and are all required. Zero points, shifts and lists of sizes are tensors of rank 1, which
 * {@code spirv.Constant} gives. In a binary each attribute is the id of a constant; one that is a
 * specialization constant is written {@code @name}, and is checked by its default value.
 *
 * <pre>{@code
 * spirv.module Logical Vulkan requires #spirv.vce<v1.6,
 *     [Shader, VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
 *   spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<1x8x8x3xi8>, UniformConstant>
 *   spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<1x8x8x4xi32>, UniformConstant>
 *   spirv.ARM.GraphEntryPoint @layer, @in, @out
 *   spirv.ARM.Graph @layer(%x: !spirv.arm.tensor<1x8x8x3xi8>) -> !spirv.arm.tensor<1x8x8x4xi32> {
 *     %w = spirv.Constant dense<1> : !spirv.arm.tensor<4x3x3x3xi8>
 *     %bias = spirv.Constant dense<0> : !spirv.arm.tensor<4xi32>
 *     %zp = spirv.Constant dense<0> : !spirv.arm.tensor<1xi8>
 *     %y = spirv.Tosa.Conv2D pad = [1, 1, 1, 1], stride = [1, 1], dilation = [1, 1],
 *         acc_type = <INT32>, local_bound = false, %x, %w, %bias, %zp, %zp :
 *         !spirv.arm.tensor<1x8x8x3xi8>, !spirv.arm.tensor<4x3x3x3xi8>, !spirv.arm.tensor<4xi32>,
 *         !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<1x8x8x4xi32>
 *     spirv.ARM.GraphOutputs %y : !spirv.arm.tensor<1x8x8x4xi32>
 *   }
 * }
 * }</pre>
 *
 * <p>The module lists the capabilities of its element types, such as {@code Int8} or {@code
 * Float16}; {@code --spirv-update-vce} works them out. A tensor has a rank from 1 to 6, and its
 * sizes are all known or all {@code ?}. TOSA's 48-bit integers are {@code i64} here, and most
 * instructions take an integer with a sign, such as {@code ui8}, for the signless one. A rule about
 * sizes or constants holds as far as they are known.
 *
 * <p>What must hold "in a binary" is not checked in text; the writer warns of it. An instruction of
 * a binary that breaks the other rules is kept as a {@code spirv.ExtInst}, with a warning, by
 * {@code opdef translate}.
 *
 * <h2>Java</h2>
 *
 * <p>Each op is a {@link TosaInstruction}, and {@link SpirvTosaOps} builds it in the body of a
 * {@link GraphOp} and infers its result. Families such as {@link ConvolutionOp} and {@link
 * ReductionOp} have the accessors that their ops share. This program builds the module above, and
 * writes its binary.
 *
 * <pre>{@code
 * import dev.opdef.ir.Builder;
 * import dev.opdef.ir.Value;
 * import dev.opdef.ir.attribute.DenseElementsAttribute;
 * import dev.opdef.ir.attribute.IntegerAttribute;
 * import dev.opdef.ir.type.FunctionType;
 * import dev.opdef.ir.type.IntegerType;
 * import dev.opdef.spirv.SpirvAttributes;
 * import dev.opdef.spirv.SpirvBinary;
 * import dev.opdef.spirv.SpirvModuleOp;
 * import dev.opdef.spirv.SpirvOps;
 * import dev.opdef.spirv.VceAttribute;
 * import dev.opdef.spirv.enums.AddressingModel;
 * import dev.opdef.spirv.enums.Capability;
 * import dev.opdef.spirv.enums.MemoryModel;
 * import dev.opdef.spirv.enums.StorageClass;
 * import dev.opdef.spirv.enums.Version;
 * import dev.opdef.spirv.type.ArmTensorType;
 * import dev.opdef.spirv.type.PointerType;
 * import dev.opdef.tosa.spirv.AccType;
 * import dev.opdef.tosa.spirv.Conv2DOp;
 * import dev.opdef.tosa.spirv.SpirvTosaOps;
 * import java.util.List;
 *
 * public class LayerGraph {
 *   static final ArmTensorType IN = ArmTensorType.of(IntegerType.I8, 1, 8, 8, 3);
 *   static final ArmTensorType OUT = ArmTensorType.of(IntegerType.I32, 1, 8, 8, 4);
 *
 *   public static void main(String[] arguments) {
 *     VceAttribute needs =
 *         SpirvAttributes.vce(
 *             Version.V1_6,
 *             List.of(Capability.SHADER, Capability.VULKAN_MEMORY_MODEL, Capability.INT8,
 *                 Capability.TENSORS_ARM, Capability.GRAPH_ARM),
 *             List.of("SPV_ARM_tensors", "SPV_ARM_graph"));
 *     SpirvModuleOp module =
 *         new SpirvOps(Builder.detached())
 *             .module(AddressingModel.LOGICAL, MemoryModel.VULKAN, o -> o.vceTriple(needs),
 *                 LayerGraph::contents);
 *     System.out.println(module);
 *     System.out.println(SpirvBinary.serialize(module).length + " bytes");
 *   }
 *
 *   static void contents(Builder module) {
 *     SpirvOps spirv = new SpirvOps(module);
 *     spirv.globalVariable("in", PointerType.of(IN, StorageClass.UNIFORM_CONSTANT),
 *         o -> o.descriptorSet(0).binding(0));
 *     spirv.globalVariable("out", PointerType.of(OUT, StorageClass.UNIFORM_CONSTANT),
 *         o -> o.descriptorSet(0).binding(1));
 *     spirv.armGraphEntryPoint("layer", "in", "out");
 *     spirv.armGraph("layer", FunctionType.of(List.of(IN), List.of(OUT)), LayerGraph::body);
 *   }
 *
 *   static void body(Builder body) {
 *     SpirvOps spirv = new SpirvOps(body);
 *     Value<ArmTensorType> x = body.argument(0, ArmTensorType.class);
 *     Value<ArmTensorType> w = constant(spirv, IntegerType.I8, 1, 4, 3, 3, 3);
 *     Value<ArmTensorType> bias = constant(spirv, IntegerType.I32, 0, 4);
 *     Value<ArmTensorType> zp = constant(spirv, IntegerType.I8, 0, 1);
 *     Conv2DOp y =
 *         new SpirvTosaOps(body).conv2d(x, w, bias, zp, zp,
 *             o -> o.pad(1, 1, 1, 1).stride(1, 1).dilation(1, 1)
 *                 .accType(AccType.INT32).localBound(false));
 *     spirv.armGraphOutputs(y.output());
 *   }
 *
 *   static Value<ArmTensorType> constant(
 *       SpirvOps spirv, IntegerType element, int value, long... sizes) {
 *     ArmTensorType type = ArmTensorType.of(element, sizes);
 *     return spirv.constant(DenseElementsAttribute.splat(type, IntegerAttribute.of(element, value)))
 *         .result(0).as(ArmTensorType.class);
 *   }
 * }
 * }</pre>
 */
@InstructionSet(name = "TOSA.001000.1", prefix = "Tosa", dialect = SpirvOp.class)
@Specification(
    value = "https://github.khronos.org/SPIRV-Registry/extended/TOSA.001000.1.html",
    opAnchor = "_{snake}")
@NullMarked
package dev.opdef.tosa.spirv;

import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Specification;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvOp;
import org.jspecify.annotations.NullMarked;
