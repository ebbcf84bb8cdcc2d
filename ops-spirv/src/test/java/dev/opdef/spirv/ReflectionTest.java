package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Builder;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.BuiltIn;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.reflect.BlockLayout;
import dev.opdef.spirv.reflect.BlockLayout.Dimension;
import dev.opdef.spirv.reflect.BlockLayout.Member;
import dev.opdef.spirv.reflect.Descriptor;
import dev.opdef.spirv.reflect.DescriptorKind;
import dev.opdef.spirv.reflect.EntryPoint;
import dev.opdef.spirv.reflect.Reflection;
import dev.opdef.spirv.reflect.StageVariable;
import dev.opdef.spirv.reflect.WorkgroupSize;
import dev.opdef.spirv.reflect.WorkgroupSize.Axis;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReflectionTest {
  private static final String MAIN =
      """
      spirv.func @main() "None" {
        spirv.Return
      }
      """;

  private static Reflection reflect(String body) {
    return Reflection.of(Modules.parse(Modules.module("", body)));
  }

  private static Descriptor bound(String type, String storage) {
    return reflect(
            "spirv.GlobalVariable @v bind(1, 2) : !spirv.ptr<%s, %s>".formatted(type, storage))
        .descriptors()
        .get(0);
  }

  private static String image(String dim, String use) {
    return "!spirv.image<f32, %s, NoDepth, NonArrayed, SingleSampled, %s, Unknown>"
        .formatted(dim, use);
  }

  @ParameterizedTest
  @CsvSource({
    "Dim2D, NeedSampler, SAMPLED_IMAGE",
    "Dim2D, NoSampler, STORAGE_IMAGE",
    "Buffer, NeedSampler, UNIFORM_TEXEL_BUFFER",
    "Buffer, NoSampler, STORAGE_TEXEL_BUFFER",
    "SubpassData, NoSampler, INPUT_ATTACHMENT"
  })
  void imagesAreToldApart(String dim, String use, DescriptorKind kind) {
    assertThat(bound(image(dim, use), "UniformConstant").kind()).isEqualTo(kind);
  }

  @Test
  void oldStorageBuffersAreUniformWithAnotherDecoration() {
    Descriptor old = bound("!spirv.struct<(f32 [0]), BufferBlock>", "Uniform");
    assertThat(old.kind()).isEqualTo(DescriptorKind.STORAGE_BUFFER);
    assertThat(old.writable()).isTrue();
    assertThat(bound("!spirv.struct<(f32 [0]), Block>", "Uniform").writable()).isFalse();
    assertThat(bound("!spirv.struct<(f32 [0, NonWritable]), Block>", "StorageBuffer").writable())
        .isFalse();
  }

  @Test
  void arraysOfDescriptorsAreCounted() {
    assertThat(
            bound("!spirv.array<3 x !spirv.array<2 x !spirv.sampler>>", "UniformConstant").count())
        .hasValue(6);
    assertThat(bound("!spirv.rtarray<!spirv.sampler>", "UniformConstant").count()).isEmpty();
  }

  @Test
  void layoutFollowsTheDecorationsAndTheDefaultValues() {
    BlockLayout layout =
        reflect(
                """
                spirv.SpecConstant @n spec_id(0) = 3 : i32
                spirv.SpecConstantExpression @area : i32 {
                  %n = spirv.mlir.referenceof @n : i32
                  %area = spirv.IMul %n, %n : i32
                  spirv.mlir.yield %area : i32
                }
                spirv.GlobalVariable @v bind(0, 0) : !spirv.ptr<!spirv.struct<Scene, (
                  "rows": !spirv.matrix<2 x vector<3xf32>> [16, RowMajor, MatrixStride=16],
                  "columns": !spirv.matrix<2 x vector<3xf32>> [64, ColMajor, MatrixStride=16],
                  "light": !spirv.struct<Light, ("color": vector<3xf16> [0])> [96],
                  "tile": !spirv.array<@area x f32, stride=16> [112],
                  "rest": !spirv.rtarray<i64, stride=8> [256]), Block>, StorageBuffer>""")
            .descriptors()
            .get(0)
            .layout()
            .orElseThrow();
    assertThat(layout.members().stream().map(Member::size).toList())
        .isEqualTo(List.of(48L, 32L, 6L, 144L, 0L));
    assertThat(layout.members().get(2).layout().orElseThrow().name()).isEqualTo("Light");
    assertThat(layout.members().get(4).dimensions())
        .containsExactly(new Dimension(OptionalLong.empty(), 8));
    assertThat(layout.start()).isEqualTo(16);
    assertThat(layout.size()).isEqualTo(256);
  }

  @Test
  void anOffsetIsNeverGuessed() {
    assertThat(
            assertThrows(
                DiagnosticException.class, () -> bound("!spirv.struct<(\"x\": f32)>", "Uniform")))
        .hasMessageThat()
        .contains("holds the member 'x' without the decoration Offset");
  }

  @Test
  void entryPointHasOnlyWhatItReaches() {
    Reflection found =
        reflect(
            """
            spirv.GlobalVariable @idle bind(0, 0) : !spirv.ptr<!spirv.sampler, UniformConstant>
            spirv.GlobalVariable @used$1 bind(0, 1) : !spirv.ptr<!spirv.sampler, UniformConstant>
            spirv.GlobalVariable @uv {location = 3 : i32, component = 2 : i32} : !spirv.ptr<f32, Input>
            spirv.GlobalVariable @spirv_var_0 built_in("FragDepth") : !spirv.ptr<f32, Output>
            spirv.func @helper() "None" {
              %0 = spirv.mlir.addressof @used$1 : !spirv.ptr<!spirv.sampler, UniformConstant>
              spirv.Return
            }
            spirv.func @main() "None" {
              spirv.FunctionCall @helper() : () -> ()
              spirv.Return
            }
            spirv.EntryPoint "Fragment" @main as "shade", @uv, @spirv_var_0""");
    EntryPoint entry = found.entryPoints().get(0);
    assertThat(found.descriptors()).hasSize(2);
    assertThat(entry.name()).isEqualTo("shade");
    assertThat(entry.descriptors().stream().map(Descriptor::name).toList()).containsExactly("used");
    assertThat(entry.inputs())
        .containsExactly(
            new StageVariable(
                "uv", FloatType.F32, OptionalInt.of(3), 2, Optional.empty(), List.of()));
    assertThat(entry.outputs().get(0).name()).isEmpty();
    assertThat(entry.outputs().get(0).builtIn()).hasValue(BuiltIn.FRAG_DEPTH);
    assertThat(entry.workgroupSize()).isEmpty();
  }

  @Test
  void builtInOverridesTheLocalSize() {
    String kernel =
        MAIN
            + """
            spirv.EntryPoint "GLCompute" @main
            spirv.ExecutionMode @main "LocalSize", 1, 2, 3
            spirv.SpecConstant @width spec_id(7) = 64 : i32
            """;
    assertThat(sizeOf(kernel).z()).isEqualTo(new Axis(3, OptionalInt.empty()));
    WorkgroupSize size =
        sizeOf(
            kernel
                + """
                spirv.SpecConstantComposite @size (@width, 4 : i32, 1 : i32)
                    {built_in = "WorkgroupSize"} : vector<3xi32>""");
    assertThat(size.x()).isEqualTo(new Axis(64, OptionalInt.of(7)));
    assertThat(size.y()).isEqualTo(new Axis(4, OptionalInt.empty()));
  }

  private static WorkgroupSize sizeOf(String body) {
    return reflect(body).entryPoints().get(0).workgroupSize().orElseThrow();
  }

  @Test
  void typesThatShareTheirPartsMeetTheLimit() {
    Type type = FloatType.F32;
    for (int level = 0; level < 8; level++) {
      type =
          StructType.of(
              "", Collections.nCopies(10, StructMember.of("m", type, 0)), TypeDecorations.NONE);
    }
    SpirvModuleOp module = Modules.parse(Modules.module("", MAIN));
    new SpirvOps(Builder.atStartOf(module.body().entry()))
        .globalVariable("v", PointerType.of(type, StorageClass.PUSH_CONSTANT));
    assertThat(assertThrows(DiagnosticException.class, () -> Reflection.of(module)))
        .hasMessageThat()
        .contains("limit of 1000000 members");
  }

  @Test
  void graphReadsItsInputsAndWritesItsOutputs() {
    Reflection graph = Reflection.of(Modules.parse(Modules.sample("graph")));
    assertThat(graph.descriptors().stream().map(each -> List.of(each.readable(), each.writable())))
        .containsExactly(List.of(true, false), List.of(false, true), List.of(false, true))
        .inOrder();
    assertThat(graph.entryPoints().get(0).descriptors()).isEqualTo(graph.descriptors());
  }
}
