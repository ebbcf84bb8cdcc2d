package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.constraint.HoldsVariablePointer;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.syntax.VariableText;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.PointerConditions;
import dev.opdef.spirv.type.PointerType;
import java.util.Optional;

/**
 * A variable that lives outside any function, such as an input, an output or a buffer.
 *
 * <p>Its type is a pointer, whose storage class says what kind of variable it is. A function gets
 * that pointer from {@code spirv.mlir.addressof}. An entry point lists the variables that it uses:
 * from SPIR-V 1.4 all of them, and before that those in {@code Input} and {@code Output}. Any
 * further attribute is a decoration, named in snake case, such as {@code flat} or {@code
 * non_writable}.
 *
 * <p>Vulkan asks for more than the rules below. A variable in {@code Input} or {@code Output} needs
 * {@code location} or {@code built_in}, and one in {@code UniformConstant}, {@code Uniform} or
 * {@code StorageBuffer} needs {@code bind}. A buffer or a push constant holds a struct with {@code
 * Block}, in which each member has its offset and each array its stride.
 */
@Op(name = "GlobalVariable")
@BytecodeLayout({
  "binding?",
  "built_in?",
  "descriptor_set?",
  "initializer?",
  "linkage_attributes?",
  "location?",
  "sym_name",
  "type"
})
@Group("Module structure")
@InModule
@Symbol
@HoldsVariablePointer
@Expects(
    when = PointerConditions.DescriptorArray.class,
    capabilities = Capability.RUNTIME_DESCRIPTOR_ARRAY)
@BinaryRule(
    value = "a variable that holds a cooperative matrix must be Private or Function",
    brokenIf = CooperativeConditions.SharedMatrix.class)
@Expects(when = CooperativeConditions.SharedVector.class, capabilities = Capability.LONG_VECTOR_EXT)
@Syntax(VariableText.Global.class)
@Anchor("OpVariable")
@Example(
    caption = "An output of a stage.",
    value = "spirv.GlobalVariable @color {location = 0 : i32} : !spirv.ptr<vector<4xf32>, Output>")
@Example(
    caption = "With a first value.",
    value = "spirv.GlobalVariable @count initializer(0 : i32) : !spirv.ptr<i32, Private>")
@Example(
    caption =
        "A read-only buffer at binding 1 of descriptor set 0, in a whole module that uses it.",
    value =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader], []> {
          spirv.GlobalVariable @weights bind(0, 1) {non_writable}
              : !spirv.ptr<!spirv.struct<(f32 [0]), Block>, StorageBuffer>
          spirv.func @main() "None" {
            %buffer = spirv.mlir.addressof @weights
                : !spirv.ptr<!spirv.struct<(f32 [0]), Block>, StorageBuffer>
            %contents = spirv.Load "StorageBuffer" %buffer : !spirv.struct<(f32 [0]), Block>
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main, @weights
          spirv.ExecutionMode @main "LocalSize", 64, 1, 1
        }""")
@Example(
    caption = "A value that the device supplies.",
    value =
        """
        spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>""")
@Example(
    caption = "A first value that the client may replace.",
    value =
        """
        spirv.SpecConstant @start spec_id(0) = 1.0 : f32
        spirv.GlobalVariable @gain initializer(@start) : !spirv.ptr<f32, Private>""")
@Example(
    caption = "An untyped pointer, with what it holds.",
    value =
        """
        spirv.GlobalVariable @heap bind(0, 0) {data_type = !spirv.struct<(i32 [0]), Block>}
            : !spirv.untyped_ptr<StorageBuffer>""")
@Written(
    """
    $sym_name [initializer($initializer)]?
    [bind($descriptor_set, $binding)]? [built_in($built_in)]?
    [{(location = $location : i32 | DECORATION [= VALUE]?), ...}]? : $type""")
public interface GlobalVariableOp extends SpirvOp, Bindable {
  /**
   * The type of its address: a {@code !spirv.ptr} to what it holds, or a {@code
   * !spirv.untyped_ptr}.
   */
  @Attr
  Type type();

  /** The name by which ops refer to it, which is also its debug name in a binary. */
  @Attr
  @SymbolName
  String symName();

  /** Its first value: a constant, or the name of a specialization constant or another variable. */
  @Attr
  Optional<Attribute> initializer();

  /** What it holds, if its pointer is untyped. */
  @Attr
  Optional<Type> dataType();

  /** Its slot among a stage's inputs or outputs. */
  @Attr(name = "location")
  Optional<Integer> slot();

  /** Its number within the descriptor set: the second number of {@code bind}. */
  @Attr
  Optional<Integer> binding();

  /** The descriptor set that it is bound through: the first number of {@code bind}. */
  @Attr
  Optional<Integer> descriptorSet();

  /**
   * The built-in value that it stands for, spelled as a case of {@code BuiltIn}, such as {@code
   * Position}.
   */
  @Attr
  Optional<String> builtIn();

  /** How it is imported or exported. */
  @Attr
  Optional<LinkageAttribute> linkageAttributes();

  /**
   * {@code type} is a pointer, in any storage class but {@code Function} and {@code Generic}.
   *
   * <p>A typed pointer does not lead to {@code none}, and takes no {@code data_type}. An untyped
   * one needs {@code data_type} if there is an {@code initializer}.
   *
   * <p>{@code initializer} is a constant of the type that the variable holds, or names a
   * specialization constant or a global variable.
   */
  @Verify
  default void isGlobal(Diagnostics out, Symbols symbols) {
    StorageClass storage = Variables.storageClass(type(), out);
    out.require(
        storage != StorageClass.FUNCTION && storage != StorageClass.GENERIC,
        "storage class cannot be '%s'",
        SpirvAttributes.storageClassKind().spellingOf(storage));
    Optional<Type> held = Variables.heldType(type(), dataType(), initializer().isPresent(), out);
    if (initializer().orElse(null) instanceof SymbolRefAttribute name) {
      Operation source = symbols.resolve(this, name).orElse(null);
      out.require(
          source instanceof ConstantSymbolOp || source instanceof GlobalVariableOp,
          "initializer %s must be a specialization constant or a global variable",
          name);
    } else if (initializer().isPresent()) {
      ConstantValues.verify(initializer().get(), held.orElseThrow(), out);
    }
  }

  @Override
  default String boundName() {
    return symName();
  }

  @Override
  default Optional<String> boundPlace() {
    String storage =
        SpirvAttributes.storageClassKind()
            .spellingOf(Variables.storageClass(type(), Diagnostics.of(this)));
    return binding()
        .map(number -> "set " + descriptorSet().orElse(0) + ", binding " + number)
        .or(() -> builtIn().map(name -> "built-in " + name))
        .or(() -> slot().map(number -> storage + ", location " + number))
        .or(() -> Optional.of(storage));
  }

  @Override
  default Type boundType() {
    return type();
  }

  @Override
  default Type shownType() {
    return type() instanceof PointerType pointer ? pointer.pointeeType() : type();
  }
}
