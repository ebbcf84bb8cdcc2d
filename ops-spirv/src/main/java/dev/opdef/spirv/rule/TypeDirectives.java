package dev.opdef.spirv.rule;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import java.util.List;
import java.util.function.Consumer;

/**
 * Custom directives that write one type where it says all, as MLIR does, and otherwise every type:
 * {@code i32} or {@code si32, i32 -> si32}.
 *
 * <p>The format directive {@code shared-type} does the job of all but {@code PointerAndPointee}.
 */
@Lossless
public final class TypeDirectives {
  private TypeDirectives() {}

  /** Reads {@code type} or {@code operand -> result}. */
  public static void parseUnaryTypes(Parser parser, Consumer<Type> operand, Consumer<Type> result) {
    Type type = parser.type();
    operand.accept(type);
    result.accept(resultOr(parser, type));
  }

  /** Writes what {@link #parseUnaryTypes} reads. */
  @Written("$0 [-> $1]?")
  public static void printUnaryTypes(Printer printer, Type operand, Type result) {
    printResult(printer.type(operand), result, operand);
  }

  /** Reads {@code type} or {@code first, second}. */
  public static void parseTypePair(Parser parser, Consumer<Type> first, Consumer<Type> second) {
    Type type = parser.type();
    first.accept(type);
    second.accept(nextOr(parser, type));
  }

  /** Writes what {@link #parseTypePair} reads. */
  @Written("$0 [, $1]?")
  public static void printTypePair(Printer printer, Type first, Type second) {
    printer.type(first);
    if (!first.equals(second)) {
      printer.text(", ").type(second);
    }
  }

  /** Reads {@code type} or {@code first, second -> result}. */
  public static void parseBinaryTypes(
      Parser parser, Consumer<Type> first, Consumer<Type> second, Consumer<Type> result) {
    Type type = parser.type();
    first.accept(type);
    second.accept(nextOr(parser, type));
    result.accept(resultOr(parser, type));
  }

  /** Writes what {@link #parseBinaryTypes} reads. */
  @Written("$0 [, $1 -> $2]?")
  public static void printBinaryTypes(Printer printer, Type first, Type second, Type result) {
    printer.type(first);
    if (!first.equals(second) || !first.equals(result)) {
      printer.text(", ").type(second).text(" -> ").type(result);
    }
  }

  /** Reads {@code type} or {@code first, second, third -> result}. */
  public static void parseTernaryTypes(
      Parser parser,
      Consumer<Type> first,
      Consumer<Type> second,
      Consumer<Type> third,
      Consumer<Type> result) {
    Type type = parser.type();
    first.accept(type);
    second.accept(nextOr(parser, type));
    third.accept(nextOr(parser, type));
    result.accept(resultOr(parser, type));
  }

  /** Writes what {@link #parseTernaryTypes} reads. */
  @Written("$0 [, $1, $2 -> $3]?")
  public static void printTernaryTypes(
      Printer printer, Type first, Type second, Type third, Type result) {
    printer.type(first);
    if (!first.equals(second) || !first.equals(third) || !first.equals(result)) {
      printer.text(", ").types(List.of(second, third)).text(" -> ").type(result);
    }
  }

  /** Reads {@code bits, distance}, and {@code -> result} if that is not the type of the bits. */
  public static void parseShiftTypes(
      Parser parser, Consumer<Type> bits, Consumer<Type> distance, Consumer<Type> result) {
    Type type = parser.type();
    bits.accept(type);
    parser.expect(",");
    distance.accept(parser.type());
    result.accept(resultOr(parser, type));
  }

  /** Writes what {@link #parseShiftTypes} reads. */
  @Written("$0, $1 [-> $2]?")
  public static void printShiftTypes(Printer printer, Type bits, Type distance, Type result) {
    printResult(printer.type(bits).text(", ").type(distance), result, bits);
  }

  /** Reads a typed pointer, or {@code untyped pointer -> pointee}. */
  public static void parsePointerAndPointee(
      Parser parser, Consumer<Type> pointer, Consumer<Type> pointee) {
    PointerLikeType type = parser.type(PointerLikeType.class);
    pointer.accept(type);
    if (type instanceof PointerType typed) {
      pointee.accept(typed.pointeeType());
    } else {
      parser.expect("->");
      pointee.accept(parser.type());
    }
  }

  /** Writes what {@link #parsePointerAndPointee} reads. */
  @Written("(POINTER_TYPE | UNTYPED_POINTER_TYPE -> $1)")
  public static void printPointerAndPointee(Printer printer, Type pointer, Type pointee) {
    printer.type(pointer);
    if (!(pointer instanceof PointerType)) {
      printer.text(" -> ").type(pointee);
    }
  }

  /** Reads a cooperative matrix type, and {@code -> count} if that is not {@code i32}. */
  public static void parseTypeAndCount(
      Parser parser, Consumer<CooperativeMatrixType> matrix, Consumer<Type> count) {
    matrix.accept(parser.type(CooperativeMatrixType.class));
    count.accept(resultOr(parser, IntegerType.I32));
  }

  /** Writes what {@link #parseTypeAndCount} reads. */
  @Written("$0 [-> $1]?")
  public static void printTypeAndCount(Printer printer, CooperativeMatrixType matrix, Type count) {
    printResult(printer.type(matrix), count, IntegerType.I32);
  }

  private static Type nextOr(Parser parser, Type usual) {
    return parser.accept(",") ? parser.type() : usual;
  }

  private static Type resultOr(Parser parser, Type usual) {
    return parser.accept("->") ? parser.type() : usual;
  }

  private static void printResult(Printer printer, Type result, Type usual) {
    if (!result.equals(usual)) {
      printer.text(" -> ").type(result);
    }
  }
}
