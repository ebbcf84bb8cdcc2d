package dev.opdef.standard.scf;

import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.arith.ArithOps;
import java.math.BigInteger;
import java.util.Optional;

/** Advances the counter of a lowered loop, which must not wrap round to below its upper bound. */
final class Stepping {
  private Stepping() {}

  /** Builds the counter of the next round. */
  static Value<?> next(ForOp loop, Value<?> counter, ArithOps arith) {
    Value<?> step = loop.step();
    if (mayWrap(loop)) {
      step = arith.minui(step, arith.subi(loop.upperBound(), counter).result()).result();
    }
    return arith.addi(counter, step).result();
  }

  /** An index is taken to have room, unless constants show that it has none. */
  private static boolean mayWrap(ForOp loop) {
    Type type = loop.step().type();
    Optional<BigInteger> step = numberOf(loop.step(), loop);
    Optional<BigInteger> bound = numberOf(loop.upperBound(), loop);
    if (step.isEmpty() || bound.isEmpty()) {
      return !(type instanceof IndexType) && step.filter(BigInteger.ONE::equals).isEmpty();
    }
    BigInteger furthest = bound.get().subtract(BigInteger.ONE).add(step.get());
    return furthest.bitLength() > Scalars.width(type) - (loop.unsignedCmp() ? 0 : 1);
  }

  /** Reads a constant as the loop compares it. */
  private static Optional<BigInteger> numberOf(Value<?> value, ForOp loop) {
    if (!(Values.constantOf(value).orElse(null) instanceof IntegerAttribute constant)) {
      return Optional.empty();
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(Scalars.width(value.type()));
    return Optional.of(loop.unsignedCmp() ? constant.bigValue().mod(modulus) : constant.bigValue());
  }
}
