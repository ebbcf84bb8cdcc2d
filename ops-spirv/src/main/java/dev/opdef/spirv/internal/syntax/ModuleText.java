package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.TargetEnvAttribute;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.MemoryModel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The custom directives of a module and of the ops directly inside it. */
public final class ModuleText {
  private ModuleText() {}

  /** Reads {@code Logical GLSL450}. */
  public static void parseModels(
      Parser parser, Consumer<AddressingModel> addressing, Consumer<MemoryModel> memory) {
    addressing.accept(SpirvAttributes.addressingModelKind().parseValue(parser));
    memory.accept(SpirvAttributes.memoryModelKind().parseValue(parser));
  }

  /** Writes {@code Logical GLSL450}. */
  @Written("bare($0) bare($1)")
  public static void printModels(Printer printer, AddressingModel addressing, MemoryModel memory) {
    printer.text(SpirvAttributes.addressingModelKind().spellingOf(addressing)).text(" ");
    printer.text(SpirvAttributes.memoryModelKind().spellingOf(memory));
  }

  /** Reads {@code [Shader, Int8]}. */
  public static void parseCapabilities(Parser parser, Consumer<List<Capability>> capabilities) {
    capabilities.accept(
        parser.list("[", "]", () -> SpirvAttributes.capabilityKind().parseValue(parser)));
  }

  /** Writes {@code [Shader, Int8]}. */
  @Written("[CAPABILITY, ...]")
  public static void printCapabilities(Printer printer, List<Capability> capabilities) {
    EnumKind<Capability> kind = SpirvAttributes.capabilityKind();
    printer.text("[").list(capabilities, each -> printer.text(kind.spellingOf(each))).text("]");
  }

  /** Reads {@code [SPV_ARM_graph]}. A name that is not a known one must stand in quotes. */
  public static void parseExtensions(Parser parser, Consumer<List<String>> extensions) {
    EnumKind<Extension> known = SpirvAttributes.extensionKind();
    extensions.accept(
        parser.list(
            "[",
            "]",
            () ->
                parser.atString() ? parser.string() : known.spellingOf(known.parseValue(parser))));
  }

  /** Writes {@code [SPV_ARM_graph]}. */
  @Written("[(EXTENSION | \"UNKNOWN_EXTENSION\"), ...]")
  public static void printExtensions(Printer printer, List<String> extensions) {
    printer.text("[").list(extensions, name -> printExtension(printer, name)).text("]");
  }

  private static void printExtension(Printer printer, String name) {
    if (SpirvAttributes.extensionKind().ofSpelling(name).isPresent()) {
      printer.text(name);
    } else {
      printer.string(name);
    }
  }

  /** Reads {@code "Vertex"}. */
  public static void parseExecutionModel(Parser parser, Consumer<ExecutionModel> model) {
    model.accept(SpirvAttributes.executionModelKind().parseValue(parser));
  }

  /** Writes {@code "Vertex"}. */
  @Written("\"bare($0)\"")
  public static void printExecutionModel(Printer printer, ExecutionModel model) {
    printer.string(SpirvAttributes.executionModelKind().spellingOf(model));
  }

  /** Reads {@code "LocalSize"}. */
  public static void parseExecutionMode(Parser parser, Consumer<ExecutionMode> mode) {
    mode.accept(SpirvAttributes.executionModeKind().parseValue(parser));
  }

  /** Writes {@code "LocalSize"}. */
  @Written("\"bare($0)\"")
  public static void printExecutionMode(Printer printer, ExecutionMode mode) {
    printer.string(SpirvAttributes.executionModeKind().spellingOf(mode));
  }

  /** Reads symbols, each after a comma. */
  public static void parseInterface(Parser parser, Consumer<List<String>> variables) {
    variables.accept(eachAfterComma(parser, parser::symbolName));
  }

  /** Writes symbols, each after a comma. */
  @Written("[, @variable, ...]?")
  public static void printInterface(Printer printer, List<String> variables) {
    variables.forEach(name -> printer.text(", ").symbolName(name));
  }

  /** Reads numbers, each after a comma. */
  public static void parseWords(Parser parser, Consumer<List<Integer>> words) {
    words.accept(eachAfterComma(parser, () -> Numbers.parseWord(parser)));
  }

  /** Writes numbers, each after a comma. */
  @Written("[, NUMBER, ...]?")
  public static void printWords(Printer printer, List<Integer> words) {
    words.forEach(word -> printer.text(", ").integer(word));
  }

  private static <T> List<T> eachAfterComma(Parser parser, Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    while (parser.accept(",")) {
      elements.add(element.get());
    }
    return elements;
  }

  /** Reads attributes with commas between them; none before a closing parenthesis. */
  public static void parseConstants(Parser parser, Consumer<List<Attribute>> constants) {
    constants.accept(parser.at(")") ? List.of() : parser.list("", "", parser::attribute));
  }

  /** Writes attributes with commas between them. */
  @Written("(@symbol | CONSTANT), ...")
  public static void printConstants(Printer printer, List<Attribute> constants) {
    printer.list(constants, printer::attribute);
  }

  /** Reads a mix of attributes and values. */
  public static void parseArguments(
      OpParser parser, Consumer<List<Attribute>> arguments, Consumer<OperandRef> values) {
    Supplier<Attribute> argument =
        () -> {
          if (!parser.atOperand()) {
            return parser.attribute();
          }
          values.accept(parser.operand());
          return UnitAttribute.UNIT;
        };
    arguments.accept(parser.at(")") ? List.of() : parser.list("", "", argument));
  }

  /** Writes a mix of attributes and values. */
  @Written("(%value | @symbol | CONSTANT), ...")
  public static void printArguments(
      OpPrinter printer, List<Attribute> arguments, List<? extends Value<?>> values) {
    Iterator<? extends Value<?>> next = values.iterator();
    printer.list(
        arguments,
        argument -> {
          if (argument == UnitAttribute.UNIT) {
            printer.value(next.next());
          } else {
            printer.attribute(argument);
          }
        });
  }

  /** Reads {@code vendor:kind:id,} or as much of it as is there. */
  public static void parseDevice(
      Parser parser,
      Consumer<TargetEnvAttribute.Vendor> vendor,
      Consumer<TargetEnvAttribute.DeviceType> kind,
      Consumer<Long> id) {
    if (!parser.atKeyword()) {
      return;
    }
    vendor.accept(SpirvAttributes.vendorKind().parseValue(parser));
    if (parser.accept(":")) {
      kind.accept(SpirvAttributes.deviceTypeKind().parseValue(parser));
      if (parser.accept(":")) {
        id.accept(parser.integer());
      }
    }
    parser.expect(",");
  }

  /** Writes what is known of a device, and a comma. */
  @Written("[bare($0)[:bare($1)[:$2]?]?,]? ")
  public static void printDevice(
      Printer printer,
      Optional<TargetEnvAttribute.Vendor> vendor,
      Optional<TargetEnvAttribute.DeviceType> kind,
      Optional<Long> id) {
    if (vendor.isPresent()) {
      printer.text(SpirvAttributes.vendorKind().spellingOf(vendor.get()));
      kind.ifPresent(each -> printer.text(":" + SpirvAttributes.deviceTypeKind().spellingOf(each)));
      id.ifPresent(each -> printer.text(":" + each));
      printer.text(", ");
    }
  }
}
