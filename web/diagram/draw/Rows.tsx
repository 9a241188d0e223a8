import type { Cell, Row } from "../../engine/types";
import { formatNumber } from "../../text/numbers";
import type { Palette } from "../../ui/palette";
import { type Rect, right } from "../geometry";
import { DOT_WIDTH, LINE, PADDING } from "../layout/metrics";
import type { PlacedBox, PlacedRow } from "../scene/model";
import { clipped, columnsWidth, FONT, textWidth } from "../text";
import { Text } from "./Text";

export interface Look {
  palette: Palette;
  showsTypes: boolean;
  /** Whether what changed is marked. */
  showsChange: boolean;
}

interface RowProps extends Look {
  placed: PlacedRow;
  rect: Rect;
  isGone: boolean;
}

/** The name of a folded row in `ViewOptions.unfolded`. */
export const foldedRowId = (box: string, row: Row) => `${box}/${row.key}`;

export function Rows({ placed: { box, rect, rows }, ...look }: Look & { placed: PlacedBox }) {
  const rules = rows.map(
    ({ row, y }) => `M${rect.x + indentOf(row) + (row.depth > 0 ? PADDING : 0)} ${y}H${right(rect)}`,
  );
  const showsTypes = look.showsTypes && box.kind === "frame";
  // A new object stands out as a whole.
  const showsChange = look.showsChange && !(box.changed && box.kind === "object" && box.state === "live");
  return (
    <>
      {rows.length > 0 && <path d={rules.join("")} stroke={look.palette.divider} />}
      {rows.map((placed) =>
        placed.row.folded ? (
          <FoldedRow key={placed.row.key} placed={placed} rect={rect} palette={look.palette} box={box.id} />
        ) : (
          <ValueRow
            key={placed.row.key}
            {...look}
            showsTypes={showsTypes}
            showsChange={showsChange}
            placed={placed}
            rect={rect}
            isGone={box.state === "deleted"}
          />
        ),
      )}
    </>
  );
}

const indentOf = (row: Row) => columnsWidth(row.depth, FONT.normal);

function FoldedRow({
  placed: { row, y },
  rect,
  palette,
  box,
}: Pick<RowProps, "placed" | "rect" | "palette"> & { box: string }) {
  const text = clipped(`${formatNumber(row.folded ?? 0)} more`, rect.width - 2 * PADDING - indentOf(row), FONT.small);
  return (
    <g data-rows={foldedRowId(box, row)}>
      <rect x={rect.x + 3} y={y + 3} width={rect.width - 6} height={LINE - 6} rx={5} fill={palette.heading} />
      <Text x={rect.x + PADDING + indentOf(row)} y={y + LINE / 2} font={FONT.small} colour={palette.owning}>
        {text}
      </Text>
    </g>
  );
}

const labelWidth = ({ label }: Cell) => (label ? textWidth(label, FONT.small) + columnsWidth(1, FONT.small) : 0);
const valueFont = ({ label }: Cell) => (label ? FONT.small : FONT.normal);
const valueWidth = (cell: Cell) => (cell.arrow ? DOT_WIDTH : textWidth(cell.text, valueFont(cell)));

function ValueRow({ placed: { row, y }, rect, palette, showsTypes, showsChange, isGone }: RowProps) {
  const [left, end] = [rect.x + PADDING + indentOf(row), right(rect) - PADDING];
  const isFaint = isGone || row.isDestroyed === true;
  const ink = row.isLeftOut ? palette.danger : isFaint ? palette.muted : palette.ink;
  // One cell needs no label to tell it from another.
  const cells = row.cells.length === 1 ? [{ ...row.cells[0], label: undefined }] : row.cells;
  const needed = cells.map((cell) => labelWidth(cell) + valueWidth(cell) + PADDING);
  const name = clipped(row.name, end - left - Math.min(needed[0] ?? 0, (end - left) / 2), FONT.normal);
  const afterName = left + textWidth(name, FONT.normal) + PADDING;

  const typeLine = cells.length > 1 ? 1 : 0;
  const typeX = typeLine === 0 && name ? afterName : left;
  const typeRoom = end - typeX - (needed[typeLine] ?? 0);
  const hasType =
    (showsTypes || (cells.length === 0 && !isFaint)) &&
    typeRoom >= columnsWidth(Math.min(5, row.type.length), FONT.small);
  const middleOf = (line: number) => y + (line + 0.5) * LINE;

  function tintOf(cell: Cell | undefined): string | undefined {
    if (row.isLeftOut) return palette.dangerTint;
    return showsChange && (cell?.changed || row.inUse) ? palette.changeTint : undefined;
  }

  return (
    <g class="pd-enter">
      {(cells.length > 0 ? cells : [undefined]).map((cell, line) => {
        const fill = tintOf(cell);
        return (
          fill && (
            <rect
              x={rect.x + 2}
              y={y + line * LINE + 1.5}
              width={rect.width - 4}
              height={LINE - 3}
              rx={5}
              fill={fill}
            />
          )
        );
      })}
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
        <Text x={typeX} y={middleOf(typeLine)} font={FONT.small} colour={palette.muted}>
          {clipped(row.type, typeRoom, FONT.small)}
        </Text>
      )}
      {cells.map((cell, line) => {
        const room = end - (line === 0 ? afterName : left) - labelWidth(cell);
        const text = clipped(cell.text, room, valueFont(cell));
        const isEmpty = cell.isNull || cell.isUnset;
        return (
          <>
            {cell.label && (
              <Text
                x={end - valueWidth({ ...cell, text }) - labelWidth(cell)}
                y={middleOf(line)}
                font={FONT.small}
                colour={palette.muted}
              >
                {cell.label}
              </Text>
            )}
            {!cell.arrow && (
              <Text
                x={end}
                y={middleOf(line)}
                anchor="end"
                font={valueFont(cell)}
                colour={cell.isDangling ? palette.danger : isEmpty && !cell.label ? palette.muted : ink}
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
