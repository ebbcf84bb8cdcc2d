package dev.opdef.spirv.instruction;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SampledImageType;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The builder works out result types wherever they follow. */
final class InstructionBuilderTest {
  private static final VectorType FLOAT3 = VectorType.of(FloatType.F32, 3);

  private final SpirvOps spirv = new SpirvOps(Builder.detached());

  private static <T extends Type> Value<T> value(Class<T> kind, String type) {
    return Value.placeholder(kind.cast(Lines.CONTEXT.parseType(type)));
  }

  @Test
  void integersTakeTheFirstOperandsSignednessUnlessTold() {
    Value<IntegerType> signed = Value.placeholder(IntegerType.signed(32));
    Value<IntegerType> signless = Value.placeholder(IntegerType.I32);
    assertThat(spirv.iAdd(signed, signless).result().type()).isEqualTo(signed.type());
    assertThat(spirv.iAdd(IntegerType.I32, signed, signless).result().type())
        .isEqualTo(IntegerType.I32);
    assertThat(spirv.sLessThan(signed, signless).result().type()).isEqualTo(IntegerType.I1);
  }

  @Test
  void accessChainsAndLoadsFollowTheirIndices() {
    Value<PointerType> light =
        value(PointerType.class, "!spirv.ptr<!spirv.struct<(f32, vector<3xf32>)>, Uniform>");
    Value<?> one =
        spirv.constant(IntegerType.I32, IntegerAttribute.of(IntegerType.I32, 1)).constant();

    Value<PointerType> color = spirv.accessChain(light, one).componentPtr();

    assertThat(color.type()).isEqualTo(PointerType.of(FLOAT3, StorageClass.UNIFORM));
    assertThat(spirv.load(color).value().type()).isEqualTo(FLOAT3);
  }

  @Test
  void matrixProductsKnowTheirShapes() {
    Value<MatrixType> matrix = value(MatrixType.class, "!spirv.matrix<2 x vector<3xf32>>");
    Value<MatrixType> square =
        spirv.matrixTimesMatrix(matrix, spirv.transpose(matrix).result()).result();

    assertThat(square.type().toString()).isEqualTo("!spirv.matrix<3 x vector<3xf32>>");
    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> spirv.matrixTimesMatrix(matrix, matrix));
    assertThat(refusal).hasMessageThat().contains("the left matrix has 2 columns");
  }

  @Test
  void imageReadsGiveTheSampledType() {
    Value<SampledImageType> texture =
        value(
            SampledImageType.class,
            "!spirv.sampled_image<!spirv.image<si32, Cube, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>");
    Value<?> where = Value.placeholder(VectorType.of(FloatType.F32, 4));
    Value<?> level = Value.placeholder(IntegerType.I32);

    assertThat(spirv.imageSampleImplicitLod(texture, where).result().type().toString())
        .isEqualTo("vector<4xsi32>");
    assertThat(spirv.imageSparseSampleImplicitLod(texture, where).result().type().toString())
        .isEqualTo("!spirv.struct<(i32, vector<4xsi32>)>");
    assertThat(
            spirv
                .imageQuerySizeLod(spirv.image(texture).result(), level)
                .result()
                .type()
                .toString())
        .isEqualTo("vector<3xi32>");
  }

  @Test
  void atomicsTakeScopesAsTheyAre() {
    Atomics.AtomicIAddOp add =
        spirv.atomicIAdd(
            value(PointerType.class, "!spirv.ptr<i32, Workgroup>"),
            Value.placeholder(IntegerType.I32),
            Scope.WORKGROUP,
            Set.of(MemorySemantics.ACQUIRE, MemorySemantics.WORKGROUP_MEMORY));

    assertThat(add.memoryScope()).isEqualTo(Scope.WORKGROUP);
    assertThat(add.semantics())
        .containsExactly(MemorySemantics.ACQUIRE, MemorySemantics.WORKGROUP_MEMORY);
    assertThat(add.result().type()).isEqualTo(IntegerType.I32);
  }
}
