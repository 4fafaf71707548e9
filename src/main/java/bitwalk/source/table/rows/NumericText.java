package bitwalk.source.table.rows;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.BinaryComparison;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.In;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RegExpReplace;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import scala.Function1;
import scala.Option;

/**
 * Makes a condition compare numbers that are stored as text by their values. CSV fields and partitions are all text. Left to
 * itself, Spark turns {@code "0.7"} into an {@code int} to compare it with 0, and puts {@code "10"} before {@code "9"}.
 */
final class NumericText {
    private static final String FUNCTION = "__bitwalk_numeric";
    /** A comma before just three digits may set off thousands, unless only a zero precedes it. */
    private static final String DECIMAL_COMMA = "^( *-?(?:0|\\d+(?!,\\d{3} *$))),(?=\\d)";

    private NumericText() {}

    /** The builder of a function is the one place where every Spark hands out a resolved expression and takes another back. */
    @SuppressWarnings({"unchecked", "rawtypes"
    }) // Its arguments are a Scala collection, which we use only as a function of the index.
    static Column comparedByValue(SparkSession session, Column condition) {
        Function1<Function1<Object, Expression>, Expression> builder = arguments -> byValue(arguments.apply(0));
        session.sessionState()
                .functionRegistry()
                .createOrReplaceTempFunction(FUNCTION, (Function1) builder, "java_udf");
        return functions.call_function(FUNCTION, condition);
    }

    private static Expression byValue(Expression original) {
        Expression node = original.mapChildren(NumericText::byValue);
        if (!(node instanceof BinaryComparison || node instanceof In)) {
            return node;
        }
        List<Expression> operands = new ArrayList<>();
        Expression unused = node.mapChildren(child -> {
            operands.add(asWritten(child, node));
            return child;
        });
        List<Expression> texts = operands.stream().filter(NumericText::isText).toList();
        boolean withNumber = operands.stream().anyMatch(operand -> operand.dataType() instanceof NumericType);
        boolean ordersColumns = node instanceof BinaryComparison comparison
                && !List.of("=", "<=>").contains(comparison.symbol())
                && texts.stream().filter(text -> !text.foldable()).count() == 2;
        if (texts.isEmpty() || !(withNumber || ordersColumns)) {
            return node;
        }
        // A double can't tell long ids apart.
        DataType type = operands.stream().anyMatch(operand -> operand.dataType().equals(DataTypes.LongType))
                ? DataTypes.createDecimalType(38, 18)
                : DataTypes.DoubleType;
        Expression numeric = node.mapChildren(child -> number(asWritten(child, node), type));
        return new If(new IsNull(numeric), node, numeric);
    }

    /** A cast that Spark has added has the comparison's place in the text. */
    private static Expression asWritten(Expression operand, Expression comparison) {
        return operand instanceof Cast cast && cast.origin().equals(comparison.origin()) ? cast.child() : operand;
    }

    private static Expression number(Expression operand, DataType type) {
        Literal comma = Literal.create(DECIMAL_COMMA, DataTypes.StringType);
        Literal point = Literal.create("$1.", DataTypes.StringType);
        return new Cast(isText(operand) ? new RegExpReplace(operand, comma, point) : operand, type, Option.empty());
    }

    private static boolean isText(Expression operand) {
        return operand.dataType().equals(DataTypes.StringType);
    }
}
