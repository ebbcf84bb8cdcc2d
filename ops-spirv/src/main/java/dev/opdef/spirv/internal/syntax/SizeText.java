package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.ParameterEncoding;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.kind.ParameterKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.internal.binary.TypeInput;
import dev.opdef.spirv.internal.binary.TypeOutput;
import dev.opdef.spirv.internal.binary.TypeOutput.Wanted;
import dev.opdef.spirv.type.Extent;
import java.util.Arrays;
import java.util.List;

/** The sizes that stand before an element type, through the last {@code x}, and their words. */
public final class SizeText {
  private SizeText() {}

  /** {@code 4 x}, {@code @n x} or {@code [4 : si32] x}. */
  @Constraint("length")
  @Written("(LENGTH | @constant | [LENGTH : TYPE]) x ")
  public static class Count implements ParameterKind<Extent>, ParameterEncoding<Extent> {
    @Override
    public boolean startsAt(Parser parser) {
      return atSizes(parser);
    }

    @Override
    public Extent parse(Parser parser) {
      return parseSizes(parser, 1).get(0);
    }

    @Override
    public void print(Printer printer, Extent length) {
      if (length.isPlain() || length.value().isEmpty()) {
        printer.attributeWithoutType(length.constant()).text(" x ");
      } else {
        printInBrackets(printer, List.of(length));
      }
    }

    @Override
    public void encode(InstructionWriter out, Extent length) {
      ((TypeOutput) out).constant(length.constant(), Wanted.WORD);
    }

    @Override
    public Extent decode(InstructionReader in) {
      return new Extent(in.constant());
    }
  }

  /** The same for an array, whose plain length has the type that the module's others have. */
  @Constraint("length")
  @Written("(LENGTH | @constant | [LENGTH : TYPE]) x ")
  public static final class Length extends Count {
    @Override
    public void encode(InstructionWriter out, Extent length) {
      ((TypeOutput) out).arrayLength(length);
    }

    @Override
    public Extent decode(InstructionReader in) {
      return ((TypeInput) in).arrayLength();
    }
  }

  /** {@code 4 x}. */
  @Constraint("number of columns")
  @Written("COLUMNS x ")
  public static final class Columns implements ParameterKind<Integer>, ParameterEncoding<Integer> {
    @Override
    public boolean startsAt(Parser parser) {
      return parser.atInteger();
    }

    @Override
    public Integer parse(Parser parser) {
      return (int) Math.min(parseSizes(parser, 1).get(0).value().orElse(0), Integer.MAX_VALUE);
    }

    @Override
    public void print(Printer printer, Integer columns) {
      printer.integer(columns).text(" x ");
    }

    @Override
    public void encode(InstructionWriter out, Integer columns) {
      out.word(columns);
    }

    @Override
    public Integer decode(InstructionReader in) {
      return in.word();
    }
  }

  /** {@code 8x16x} or {@code [@m, 16] x}. */
  @Constraint("rows and columns")
  @Written("(ROWS x COLUMNS | [(ROWS | @constant), (COLUMNS | @constant)]) x ")
  public static final class RowsAndColumns
      implements ParameterKind<List<Extent>>, ParameterEncoding<List<Extent>> {
    @Override
    public boolean startsAt(Parser parser) {
      return atSizes(parser);
    }

    @Override
    public List<Extent> parse(Parser parser) {
      return parseSizes(parser, 2);
    }

    @Override
    public void print(Printer printer, List<Extent> sizes) {
      if (sizes.stream().allMatch(Extent::isPlain)) {
        sizes.forEach(size -> printer.attributeWithoutType(size.constant()).text("x"));
      } else {
        printInBrackets(printer, sizes);
      }
    }

    @Override
    public void encode(InstructionWriter out, List<Extent> sizes) {
      sizes.forEach(size -> ((TypeOutput) out).constant(size.constant(), Wanted.INTEGER));
    }

    @Override
    public List<Extent> decode(InstructionReader in) {
      return List.of(new Extent(in.constant()), new Extent(in.constant()));
    }
  }

  private static boolean atSizes(Parser parser) {
    return parser.atInteger() || parser.atSymbol() || parser.at("[");
  }

  private static List<Extent> parseSizes(Parser parser, int count) {
    int position = parser.position();
    List<Extent> sizes;
    if (parser.at("[") || parser.atSymbol()) {
      sizes =
          parser.at("[")
              ? parser.list("[", "]", () -> parseExtent(parser))
              : List.of(parseExtent(parser));
      parser.expect("x");
    } else {
      Shape shape = parser.dimensions();
      if (!shape.isStatic() || Arrays.stream(shape.toArray()).anyMatch(size -> size == 0)) {
        throw parser.error(position, "expected a size greater than 0");
      }
      sizes = Arrays.stream(shape.toArray()).mapToObj(Extent::of).toList();
    }
    if (sizes.size() != count) {
      throw parser.error(position, "expected " + count + " size(s), but found " + sizes.size());
    }
    return List.copyOf(sizes);
  }

  private static Extent parseExtent(Parser parser) {
    int position = parser.position();
    Attribute size = Numbers.parse(parser);
    try {
      return new Extent(size);
    } catch (DiagnosticException e) {
      throw parser.error(position, e.diagnostics().get(0).message());
    }
  }

  private static void printInBrackets(Printer printer, List<Extent> sizes) {
    printer.text("[").list(sizes, size -> Numbers.print(printer, size.constant())).text("] x ");
  }
}
