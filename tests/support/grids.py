"""Contracts that differ in a few terms, and readers of the grid."""

from pincite.v1.grid_pb2 import GridView

RESIDENT = "11010519491231002X"
PADDING = "双方应当诚实守信，按照本合同的约定全面履行各自的义务，并及时通报履行中遇到的情况。" * 3
ARBITRATION, COURT = "提交杭州仲裁委员会仲裁", "向甲方所在地人民法院起诉"


def contract(
    seller="苏州松溪办公设备有限公司", total="200,000.00", period="90日", forum=ARBITRATION, more=""
):
    return f"""设备采购合同
合同编号：CG-2026-{len(seller)}{total[:2]}
甲方（买方）：北辰机械有限公司
乙方（卖方）：{seller}
第一条 标的
乙方向甲方供应冷却塔，合同总价为人民币{total}元。{PADDING}
第二条 付款
甲方应在收到发票后{period}内支付货款，经办人身份证号为{RESIDENT}。{PADDING}
第三条 违约责任
乙方逾期交货的，每日按合同总价的0.05%支付违约金。{PADDING}
{more}
第四条 争议解决
因本合同发生的争议，{forum}。
签订日期：2026年3月17日
"""


def rows(client, page_size=0, **view):
    pages = client.grid(GridView(**view), page_size=page_size)
    return [row for page in pages for row in page.rows]


def names(client, *conditions, **view):
    found = rows(client, conditions=conditions, **view)
    return [row.file_name.removesuffix(".txt") for row in found]


def cell(client, job_id, column, **view):
    (row,) = rows(client, job_ids=[job_id], columns=[column], **view)
    return row.cells[0]
