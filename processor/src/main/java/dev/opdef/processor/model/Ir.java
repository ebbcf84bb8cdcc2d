package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The runtime's classes, which the processor knows only by name. */
public final class Ir {
  public static final ClassName ABSTRACT_OPERATION = core("AbstractOperation");
  public static final ClassName BLOCK = core("Block");
  public static final ClassName BUILDER = core("Builder");
  public static final ClassName OPERATION = core("Operation");
  public static final ClassName OPERATION_STATE = core("OperationState");
  public static final ClassName REGION = core("Region");
  public static final ClassName SYMBOLS = core("Symbols");
  public static final ClassName VALUE = core("Value");
  public static final ClassName DIAGNOSTICS = in("diagnostic", "Diagnostics");

  public static final ClassName DATUM = in("eval", "Datum");
  public static final ClassName EVALUATION = in("eval", "Evaluation");
  public static final ClassName FLOW = in("eval", "Flow");

  public static final ClassName DECLARED_PASS = in("pass", "DeclaredPass");
  public static final ClassName TRANSFORM = in("pass", "Transform");

  public static final ClassName ADAPTOR = convert("Adaptor");
  public static final ClassName CONVERSION = convert("Conversion");
  public static final ClassName CONVERTER = convert("Converter");
  public static final ClassName LOWERING_RULE = convert("LoweringRule");

  public static final ClassName RULE_SET = in("rewrite", "RuleSet");

  public static final ClassName UPGRADE = in("upgrade", "Upgrade");
  public static final ClassName READING = in("spi", "Reading");
  public static final ClassName RETIRED_FORM = in("spi", "RetiredForm");
  public static final ClassName TYPE = in("type", "Type");
  public static final ClassName DIALECT_TYPE = in("type", "DialectType");
  public static final ClassName SHAPE = in("type", "Shape");
  public static final ClassName SHAPED_TYPE = in("type", "ShapedType");
  public static final ClassName ATTRIBUTE = in("attribute", "Attribute");
  public static final ClassName DIALECT_ATTRIBUTE = in("attribute", "DialectAttribute");
  public static final ClassName SYMBOL_REF_ATTRIBUTE = in("attribute", "SymbolRefAttribute");
  public static final ClassName TYPED_ATTRIBUTE = in("attribute", "TypedAttribute");

  public static final ClassName APPLIED_TRAIT = definition("AppliedTrait");
  public static final ClassName ARITY = definition("Arity");
  public static final ClassName ATTRIBUTE_MEMBER = definition("AttributeMember");
  public static final ClassName CONDITION = definition("Condition");
  public static final ClassName MEMBER = definition("Member");
  public static final ClassName OP_DEFINITION = definition("OpDefinition");
  public static final ClassName OP_REF = definition("OpRef");
  public static final ClassName PARAMETER = definition("Parameter");
  public static final ClassName PARAMETERIZED_DEFINITION = definition("ParameterizedDefinition");
  public static final ClassName REGION_MEMBER = definition("RegionMember");
  public static final ClassName REGION_RULE = definition("RegionRule");
  public static final ClassName STRUCTURE_RULE = definition("StructureRule");
  public static final ClassName SUCCESSOR_MEMBER = definition("SuccessorMember");
  public static final ClassName TRAIT_RULE = definition("TraitRule");
  public static final ClassName TYPED_MEMBER = definition("TypedMember");
  public static final ClassName VALUE_CONSTRAINT = definition("ValueConstraint");
  public static final ClassName VALUE_MEMBER = definition("ValueMember");

  public static final ClassName ATTRIBUTE_KIND = in("kind", "AttributeKind");
  public static final ClassName ATTRIBUTE_KINDS = in("kind", "AttributeKinds");
  public static final ClassName ENUM_CASES = in("kind", "EnumCases");
  public static final ClassName ENUM_KIND = in("kind", "EnumKind");
  public static final ClassName PARAMETER_KIND = in("kind", "ParameterKind");
  public static final ClassName PARAMETER_KINDS = in("kind", "ParameterKinds");

  public static final ClassName BODY_SYNTAX = in("text", "BodySyntax");
  public static final ClassName OPERAND_REF = in("text", "OperandRef");
  public static final ClassName OP_PARSER = in("text", "OpParser");
  public static final ClassName OP_PRINTER = in("text", "OpPrinter");
  public static final ClassName OP_SYNTAX = in("text", "OpSyntax");
  public static final ClassName PARSER = in("text", "Parser");
  public static final ClassName PRINTER = in("text", "Printer");
  public static final ClassName TEXT = in("text", "Text");

  public static final ClassName INSTRUCTION_READER = in("binary", "InstructionReader");
  public static final ClassName INSTRUCTION_WRITER = in("binary", "InstructionWriter");
  public static final ClassName COMPACT_ENCODING = in("bytecode", "CompactEncoding");
  public static final ClassName FIELD_READER = in("bytecode", "FieldReader");
  public static final ClassName FIELD_WRITER = in("bytecode", "FieldWriter");
  public static final ClassName PROPERTY_LAYOUT = in("spi", "PropertyLayout");
  public static final ClassName OP_ENCODING = in("binary", "OpEncoding");
  public static final ClassName TYPE_ENCODING = in("binary", "TypeEncoding");
  public static final ClassName PARAMETER_ENCODING = in("binary", "ParameterEncoding");

  public static final ClassName ABSTRACT_PARAMETERIZED = in("spi", "AbstractParameterized");
  public static final ClassName DIALECT_PROVIDER = in("spi", "DialectProvider");
  public static final ClassName FORMAT_PARSER = in("spi", "FormatParser");
  public static final ClassName LISTS = in("spi", "Lists");
  public static final ClassName FORMAT_PRINTER = in("spi", "FormatPrinter");
  public static final ClassName OP_BEHAVIOR = in("spi", "OpBehavior");
  public static final ClassName PARAMETERS = in("spi", "Parameters");
  public static final ClassName SELF_TYPED = in("spi", "SelfTyped");

  /** {@code Value<?>}. */
  public static final TypeName ANY_VALUE = anyOf(VALUE);

  private Ir() {}

  /** Returns a class in one of the runtime's subpackages. */
  public static ClassName in(String subpackage, String name) {
    return ClassName.get("dev.opdef.ir." + subpackage, name);
  }

  /** Returns {@code generic<argument>}. */
  public static TypeName generic(Class<?> generic, TypeName argument) {
    return ParameterizedTypeName.get(ClassName.get(generic), argument.box());
  }

  /** Returns {@code generic<?>}. */
  public static TypeName anyOf(ClassName generic) {
    return ParameterizedTypeName.get(generic, WildcardTypeName.subtypeOf(Object.class));
  }

  private static ClassName core(String name) {
    return ClassName.get("dev.opdef.ir", name);
  }

  private static ClassName convert(String name) {
    return ClassName.get("dev.opdef.core.convert", name);
  }

  private static ClassName definition(String name) {
    return in("definition", name);
  }
}
