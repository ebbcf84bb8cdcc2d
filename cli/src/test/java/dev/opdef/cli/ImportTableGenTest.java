package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code opdef import} on a dialect of our own that is written with MLIR's ODS classes. */
@Tag("native")
final class ImportTableGenTest {
  private static final String INCLUDE = "/usr/lib/llvm-22/include";

  private static final String BASE =
      """
      include "mlir/IR/BuiltinAttributeInterfaces.td"
      include "mlir/IR/BuiltinTypeInterfaces.td"
      include "mlir/IR/EnumAttr.td"
      include "mlir/IR/OpBase.td"
      include "mlir/IR/RegionKindInterface.td"
      include "mlir/Dialect/Arith/IR/ArithBase.td"
      include "mlir/Interfaces/InferTypeOpInterface.td"
      include "mlir/Interfaces/SideEffectInterfaces.td"
      def Garden : Dialect { let name = "garden"; let cppNamespace = "::garden"; }
      """;

  private static final String OPS =
      """
      include "Base.td"
      def G_Seed : TypeDef<Garden, "Seed", [MemRefElementTypeInterface]> { let mnemonic = "seed"; }
      def G_Pot : TypeDef<Garden, "Pot"> {
        let mnemonic = "pot";
        let parameters = (ins "::mlir::Type":$content, DefaultValuedParameter<"unsigned", "1">:$size);
        let assemblyFormat = "`<` $content (`,` $size^)? `>`";
      }
      def G_Plot : TypeDef<Garden, "Plot", [ShapedTypeInterface]> {
        let mnemonic = "plot";
        let hasCustomAssemblyFormat = 1;
      }
      def G_Label : AttrDef<Garden, "Label", [TypedAttrInterface]> {
        let mnemonic = "label";
        let parameters = (ins AttributeSelfTypeParameter<"">:$type, "Text":$text);
        let hasCustomAssemblyFormat = 1;
      }
      def Season : I32Enum<"Season", "", [I32EnumCase<"Spring", 1, "spring">, I32EnumCase<"Fall", 3, "fall">]> {
        let cppNamespace = "::garden";
      }
      def G_SeasonAttr : EnumAttr<Garden, Season, "season">;

      def Tools : I32BitEnum<"Tools", "", [I32BitEnumCaseBit<"Hoe", 0, "hoe">, I32BitEnumCaseBit<"Rake", 1, "rake">]> {
        let cppNamespace = "::garden";
      }
      def G_Plan : AttrDef<Garden, "Plan"> {
        let mnemonic = "plan";
        let parameters = (ins "DenseI32ArrayAttr":$rows, EnumParameter<Tools>:$tools, OptionalArrayRefParameter<"int64_t">:$days);
        let assemblyFormat = "`<` struct(params) `>`";
      }

      def G_Yield : TypeDef<Garden, "Yield", [FloatTypeInterface]> { let mnemonic = "yield"; }
      def G_Tray : TypeDef<Garden, "Tray", [ShapedTypeInterface, NativeTypeTrait<"ValueSemantics">]> {
        let mnemonic = "tray";
        let hasCustomAssemblyFormat = 1;
      }
      def G_Packet : AttrDef<Garden, "Packet", [ElementsAttrInterface]> {
        let mnemonic = "packet";
        let hasCustomAssemblyFormat = 1;
      }
      def G_Sample : AttrDef<Garden, "Sample"> {
        let mnemonic = "sample";
        let parameters = (ins "::mlir::Type":$of);
        let hasCustomAssemblyFormat = 1;
      }
      def G_Dose : AttrDef<Garden, "Dose"> {
        let mnemonic = "dose";
        let parameters = (ins "int":$drops, "::mlir::Type":$of);
        let assemblyFormat = "`<` $drops `>` `:` $of";
      }
      def G_Vine : TypeDef<Garden, "Vine", [], "::garden::PlantType"> {
        let mnemonic = "vine";
        let parameters = (ins "::garden::PlantType":$host);
        let assemblyFormat = "`<` $host `>`";
      }
      def G_Count : AttrDef<Garden, "Count"> {
        let mnemonic = "count";
        let parameters = (ins APIntParameter<"">:$seeds, DefaultValuedParameter<"uint64_t", "0">:$weeds);
        let assemblyFormat = "`<` $seeds (`,` $weeds^)? `>`";
      }
      def G_SeasonProp : EnumPropWithAttrForm<Season, G_SeasonAttr> { let storeInCustomAttribute = 1; }
      def G_Ripe : Type<And<[AnyVectorOfNonZeroRank.predicate, CPred<"isRipe($_self)">, CPred<"::llvm::cast<::mlir::VectorType>($_self).getRank() == 1">]>, "ripe row">;

      class G_Op<string name, list<Trait> traits = []> : Op<Garden, name, traits>;
      class G_BlendOp<string name> : G_Op<name, [Pure, SameOperandsAndResultType]> {
        let arguments = (ins FloatLike:$a, DefaultValuedAttr<Arith_FastMathAttr, "::mlir::arith::FastMathFlags::none">:$fastmath);
        let results = (outs FloatLike);
        let assemblyFormat = "$a (`fastmath` `` $fastmath^)? attr-dict `:` type($a)";
      }
      def G_RakeOp : G_BlendOp<"rake">;
      def G_HoeOp : G_BlendOp<"hoe">;
      def G_SowOp : G_Op<"sow", [AttrSizedOperandSegments]> {
        let arguments = (ins Optional<G_Seed>:$seed, DefaultValuedAttr<G_SeasonAttr, "Season::Spring">:$season,
                             ConfinedAttr<I32Attr, [IntPositive]>:$depth);
        let results = (outs G_Seed:$sown);
        let assemblyFormat = "$depth (`from` $seed^)? (`in` $season^)? attr-dict";
      }
      def G_PickOp : G_Op<"pick", [TypesMatchWith<"it is the content", "pot", "fruit", "::llvm::cast<PotType>($_self).getContent()">]> {
        let arguments = (ins Arg<G_Pot, "what is picked", [MemRead]>:$pot);
        let results = (outs AnyType:$fruit);
        let assemblyFormat = "$pot attr-dict `:` type($pot)";
      }
      def G_MowOp : G_Op<"mow", [SameOperandsElementType]> {
        let arguments = (ins ShapedContainerType<[F32], IsShapedTypePred, "shaped">:$lawn, ScalableVectorOfLengthAndType<[2, 4], [F32]>:$blades);
      }
      def G_WeedOp : G_Op<"weed"> {
        let arguments = (ins ShapedContainerType<[F32], CPred<"::llvm::isa<::garden::BedType>($_self)">, "bed">:$bed);
      }
      def G_EndOp : G_Op<"end", [Terminator, HasParent<"RowOp">]> { let assemblyFormat = "attr-dict"; }
      def G_RowOp : G_Op<"row", [SingleBlockImplicitTerminator<"EndOp">]> {
        let arguments = (ins I64ArrayAttr:$gaps);
        let regions = (region SizedRegion<1>:$body);
        let assemblyFormat = "$gaps $body attr-dict";
      }
      def G_WeighOp : G_Op<"weigh"> {
        let arguments = (ins AnyFloat:$one, TensorOf<[AnyFloat]>:$many, ElementsAttr:$tare, Optional<G_Ripe>:$row);
      }
      def G_PeekOp : G_Op<"peek", [TypesMatchWith<"it grows from it", "fruit", "plant", "plantOf($_self)">]> {
        let arguments = (ins AnyType:$plant);
        let results = (outs AnyType:$fruit);
        let assemblyFormat = "$plant attr-dict `:` type($fruit)";
      }
      def G_NoteOp : G_Op<"note"> {
        let arguments = (ins ArrayProp<I32Prop>:$days, ArrayProp<StringProp>:$words, ArrayProp<IntArrayProp<I64Prop>>:$grid,
                             ArrayProp<EnumProp<Season>>:$seasons, G_SeasonProp:$season);
        let assemblyFormat = "$days $words $grid $seasons $season attr-dict";
      }
      def G_CycleOp : G_Op<"cycle", [DeclareOpInterfaceMethods<RegionKindInterface>]> {
        let regions = (region AnyRegion:$body);
        let assemblyFormat = "$body attr-dict";
      }
      def G_FenceOp : G_Op<"fence", [SingleBlockImplicitTerminator<"::farm::GateOp">]> {
        let regions = (region AnyRegion:$body);
        let assemblyFormat = "$body attr-dict";
      }
      def G_StopOp : G_Op<"stop", [Terminator]> {
        let hasCustomAssemblyFormat = 1;
        let assemblyFormat = "attr-dict";
      }
      def G_NameOp : G_Op<"name", [AllTypesMatch<["name", "plant"]>]> {
        let arguments = (ins TypedAttrInterface:$name);
        let results = (outs AnyType:$plant);
        let assemblyFormat = "$name attr-dict";
      }
      def G_SpreadOp : G_Op<"spread"> {
        let arguments = (ins AnyTensor:$field);
        let results = (outs I1:$done);
        let assemblyFormat = "$field attr-dict `:` type($field)";
      }
      def G_CutOp : G_Op<"cut"> {
        let arguments = (ins Variadic<Index>:$at, DenseI64ArrayAttr:$fixed,
                             DefaultValuedAttr<I64Attr, "5000000000LL">:$length);
        let assemblyFormat = [{ custom<DynamicIndexList>($at, $fixed, "{}", "::mlir::AsmParser::Delimiter::Paren") (`by` $length^)? attr-dict }];
      }
      """;

  private static final String VALID =
      """
      module {
        func.func @f(%arg0: vector<2xf32>, %arg1: !garden.pot<i8, 3>, %arg2: !garden.plot<2 by 3>, %arg3: vector<[4]xf32>, %arg4: memref<2x!garden.seed>) {
          %0 = garden.rake %arg0 fastmath<nnan> : vector<2xf32>
          %1 = garden.sow 2 {plan = #garden.plan<rows = [1, 2], tools = hoe|rake, days = 3, 4>}
          %2 = garden.sow 2 from %1 in fall {tag = #garden.label<rose, distinct[0]<>> : i8}
          %3 = garden.pick %arg1 : <i8, 3>
          "garden.mow"(%arg2, %arg3) : (!garden.plot<2 by 3>, vector<[4]xf32>) -> ()
          %4 = builtin.unrealized_conversion_cast to !garden.bed<4xf32>
          "garden.weed"(%4) : (!garden.bed<4xf32>) -> ()
          garden.row [1, 2] {
          }
          %5:4 = builtin.unrealized_conversion_cast to !garden.yield, tensor<2x!garden.yield>, !garden.tray<2xf32>, index
          "garden.weigh"(%5#0, %5#1) <{tare = #garden.packet<3 seeds> : tensor<3xi8>}> : (!garden.yield, tensor<2x!garden.yield>) -> ()
          %6 = garden.hoe %5#2 {a = #garden.count<-99999999999999999999, 18446744073709551615>, b = #garden.sample<1> : i8, c = #garden.dose<2> : f16, d = #garden<dose<2> : f32>} : !garden.tray<2xf32>
          garden.note [1, 2] ["a"] [[3], []] [spring, fall] fall
          garden.cycle {
            %8 = garden.peek %9 : i1
            %9 = garden.peek %8 : i8
            garden.stop
          }
          garden.cut (%5#3, 2) by 7
          %7 = garden.name "ivy" : !garden.vine<creeping>
          return
        }
        func.func @g(%arg0: tensor<2xf32>) {
          %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xf32>) {
            scf.forall.in_parallel {
              %1 = garden.spread %arg2 : tensor<2xf32>
            }
          }
          return
        }
      }
      """;

  private static final String INVALID =
      """
      func.func @f(%a: i32) {
        // expected-error @+1 {{operand #0 must be floating-point-like, but got 'i32'}}
        %0 = garden.hoe %a : i32
        return
      }
      // -----
      // expected-error @+1 {{attribute 'depth' failed to satisfy constraint}}
      %0 = garden.sow 0
      // -----
      func.func @f(%a: tensor<2xf32>, %b: vector<4xf32>) {
        // expected-error @+1 {{operand #1 must be}}
        "garden.mow"(%a, %b) : (tensor<2xf32>, vector<4xf32>) -> ()
        return
      }
      // -----
      func.func @f() {
        // expected-error @+1 {{expects parent op 'garden.row'}}
        garden.end
      }
      """;

  @TempDir Path folder;

  @Test
  void aDialectKeepsItsTextAndItsRules() throws IOException {
    Files.writeString(folder.resolve("Base.td"), BASE);
    Path ops = Files.writeString(folder.resolve("Ops.td"), OPS);
    Path out = folder.resolve("out");

    Call call = Call.of("import", "-I", INCLUDE, ops, "--output-dir", out);

    assertThat(call.err()).isEmpty();
    assertThat(call.out())
        .contains(
            "garden: ops: 17 (1 lost their custom form); types and attributes: 13 (7 kept as text)");
    assertThat(Files.readString(out.resolve("garden/HoeOp.java")))
        .contains("interface HoeOp extends BlendOp {}");
    assertThat(Files.readString(out.resolve("garden/PickOp.java"))).contains("@Reads(\"pot\")");
    assertThat(Files.readString(out.resolve("garden/CutOp.java")))
        .contains("@Default(\"5000000000\")");
    assertThat(Files.readString(out.resolve("garden/FenceOp.java")))
        .contains("the terminator that it leaves out is not known");
    assertThat(Files.readString(out.resolve("garden/constraint/Ripe.java")))
        .contains("Not carried over from ODS");
    assertThat(Call.withInput(VALID, "opt", "--dialect-path", out).out().strip())
        .isEqualTo(VALID.strip());
    String generic =
        Call.withInput(VALID, "opt", "--mlir-print-op-generic", "--dialect-path", out).out();
    assertThat(generic)
        .contains(
            "<{depth = 2 : i32, operandSegmentSizes = array<i32: 0>, season = #garden<season spring>}>");
    assertThat(generic)
        .contains(
            "<{days = [1 : i32, 2 : i32], grid = [array<i64: 3>, array<i64>], season = #garden<season fall>, seasons = [1 : i32, 3 : i32], words = [\"a\"]}>");
    assertThat(
            Call.withInput(
                    INVALID,
                    "opt",
                    "--split-input-file",
                    "--verify-diagnostics",
                    "--dialect-path",
                    out)
                .err())
        .isEmpty();
  }

  @Test
  void whatTableGenRefusesIsShown() throws IOException {
    Path ops = Files.writeString(folder.resolve("Ops.td"), "def X : Missing;");

    Call call = Call.of("import", ops, "--output-dir", folder.resolve("out"));

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("Ops.td:1:9: error: Couldn't find class 'Missing'");
  }
}
