package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** All operands and results have the same rank. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("all operands and results have the same rank")
@ImplementedBy(name = "dev.opdef.ir.rule.SameOperandsAndResultRankRule")
public @interface SameOperandsAndResultRank {}
