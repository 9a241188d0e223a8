import type { ArrowKind, Cell, Row } from "../../engine/types";
import { formatNumber } from "../../text/numbers";
import { useKeyedMemo } from "../../ui/memo";
import type { Palette } from "../../ui/palette";
import { grown, middle, right } from "../geometry";
import { DOT_WIDTH, LINE, PADDING } from "../layout/metrics";
import type { PlacedBox, PlacedRow, ShownCell } from "../scene/model";
import { clipped, columnsWidth, textWidth } from "../text";
import { Text } from "./Text";

export interface Look {
  palette: Palette;
  showsTypes: boolean;
  /** Whether what changed is marked. */
  showsChange: boolean;
  /** Each count is a line to write on. */
  hidesCounts?: boolean;
}

interface RowProps extends Look {
  placed: PlacedRow;
  isGone: boolean;
}

/** The name of a folded row in `ViewOptions.unfolded`. */
export const foldedRowId = (box: string, row: Row) => `${box}/${row.key}`;

const indentOf = (row: Row) => columnsWidth(row.depth);

function ruleAbove({ row, rect, side }: PlacedRow): string {
  const rule = `M${rect.x + indentOf(row) + (row.depth > 0 ? PADDING : 0)} ${rect.y}H${right(rect)}`;
  return side === -1 ? `${rule}v${LINE}` : rule;
}

export function Rows({ placed: { box, rows }, palette, ...look }: Look & { placed: PlacedBox }) {
  const memo = useKeyedMemo();
  const showsTypes = look.showsTypes && box.kind === "frame";
  // A new object stands out as a whole.
  const showsChange = look.showsChange && !(box.changed && box.kind === "object" && box.state === "live");
  return (
    <>
      {rows.length > 0 && <path d={rows.map(ruleAbove).join("")} stroke={palette.divider} fill="none" />}
      {rows.map((placed) => {
        const { key, folded } = placed.row;
        if (folded) return <FoldedRow key={key} placed={placed} palette={palette} box={box.id} />;
        const Shape = placed.side ? Branch : ValueRow;
        const props = { placed, showsTypes, showsChange, isGone: box.state === "deleted" };
        // A box that has changed comes with all its rows anew, though most say what they said.
        return memo(key, [JSON.stringify(props), palette], () => <Shape key={key} {...props} palette={palette} />);
      })}
    </>
  );
}

function FoldedRow({ placed: { row, rect }, palette, box }: Pick<RowProps, "placed" | "palette"> & { box: string }) {
  const text = clipped(`${formatNumber(row.folded ?? 0)} more`, rect.width - 2 * PADDING - indentOf(row));
  return (
    <g data-rows={foldedRowId(box, row)}>
      <rect {...grown(rect, -3)} rx={5} fill={palette.heading} />
      <Text x={rect.x + PADDING + indentOf(row)} y={rect.y + LINE / 2} colour={palette.owning}>
        {text}
      </Text>
    </g>
  );
}

function Tint({ placed: { row, rect }, line, palette, showsChange }: RowProps & { line: number }) {
  const hasChanged = showsChange && (row.cells[line]?.changed || row.inUse);
  const fill = row.isLeftOut ? palette.dangerTint : hasChanged && palette.changeTint;
  return fill ? <rect {...grown({ ...rect, y: rect.y + line * LINE, height: LINE }, -2)} rx={5} fill={fill} /> : null;
}

/** Its side says which branch it is, so it needs its name only where there is no value to show. */
function Branch(props: RowProps) {
  const { placed, palette, isGone } = props;
  const { name, cells, isDestroyed } = placed.row;
  const value = cells[0]?.text;
  const ink = isGone || isDestroyed || value ? palette.muted : palette.ink;
  return (
    <>
      <Tint {...props} line={0} />
      <Text
        {...middle(placed.rect)}
        anchor="middle"
        colour={cells[0]?.isDangling ? palette.danger : ink}
        isStruck={isDestroyed}
      >
        {clipped(value || name, placed.rect.width - 6)}
      </Text>
    </>
  );
}

const labelWidth = ({ label }: Cell) => (label ? textWidth(`${label} `) : 0);
const valueWidth = (cell: Cell) => (cell.arrow ? DOT_WIDTH : textWidth(cell.text));

/** Where a whole title is too long, its number still tells which object is meant. */
function namingTarget(cell: ShownCell, room: number): ShownCell {
  const whole = `→${cell.text}`;
  return { ...cell, text: textWidth(whole) <= room ? whole : `→${cell.text.replace(/^.*(?=#)/, "")}` };
}

const NAMED_IN: Partial<Record<ArrowKind, keyof Palette>> = { owning: "owning", dangling: "danger" };

function ValueRow(props: RowProps) {
  const { placed, palette, showsTypes, showsChange, isGone } = props;
  const { row, rect } = placed;
  const [left, end] = [rect.x + PADDING + indentOf(row), right(rect) - PADDING];
  const isFaint = isGone || row.isDestroyed === true;
  const ink = row.isLeftOut ? palette.danger : isFaint ? palette.muted : palette.ink;
  const cells = row.cells
    // One cell needs no label to tell it from another.
    .map((cell) => (row.cells.length === 1 ? { ...cell, label: undefined } : cell))
    .map((cell) => (cell.named ? namingTarget(cell, end - left - textWidth(`${row.name} `)) : cell));
  const needed = cells.map((cell) => labelWidth(cell) + valueWidth(cell) + PADDING);
  const name = clipped(row.name, end - left - Math.min(needed[0] ?? 0, (end - left) / 2));
  const afterName = left + textWidth(name) + PADDING;

  const typeLine = cells.length > 1 ? 1 : 0;
  const typeX = typeLine === 0 && name ? afterName : left;
  const typeRoom = end - typeX - (needed[typeLine] ?? 0);
  const hasType =
    (showsTypes || (cells.length === 0 && !isFaint)) && typeRoom >= columnsWidth(Math.min(8, row.type.length)) - 0.5;
  const middleOf = (line: number) => rect.y + (line + 0.5) * LINE;

  function colourOf({ named, isDangling, isNull, isUnset, label }: ShownCell): string {
    if (named) return palette[NAMED_IN[named] ?? "muted"];
    if (isDangling) return palette.danger;
    return (isNull || isUnset) && !label ? palette.muted : ink;
  }

  return (
    <g class="pd-enter">
      <Tint {...props} line={0} />
      {cells.length > 1 && <Tint {...props} line={1} />}
      <Text
        x={left}
        y={middleOf(0)}
        colour={row.isTemporary ? palette.muted : ink}
        isItalic={row.isTemporary}
        isStruck={row.isDestroyed}
      >
        {name}
      </Text>
      {hasType && (
        <Text x={typeX} y={middleOf(typeLine)} colour={palette.muted} isItalic>
          {clipped(row.type, typeRoom)}
        </Text>
      )}
      {cells.map((cell, line) => {
        const text = clipped(cell.text, end - (line === 0 ? afterName : left) - labelWidth(cell));
        return (
          <>
            {cell.label && (
              <Text
                x={end - valueWidth({ ...cell, text }) - labelWidth(cell)}
                y={middleOf(line)}
                colour={isFaint ? palette.muted : palette[cell.isCounter ? "safe" : "owning"]}
              >
                {cell.label}
              </Text>
            )}
            {!cell.arrow && (
              <Text
                x={end}
                y={middleOf(line)}
                anchor="end"
                colour={colourOf(cell)}
                isBold={showsChange && cell.changed}
              >
                {text}
              </Text>
            )}
          </>
        );
      })}
    </g>
  );
}
