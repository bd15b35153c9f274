// Errors in the reader's language. The server's own sentences are the detail.

import { wording } from "../core/wording.js";
import { cause } from "./causes.js";

const say = wording({
  UNREACHABLE: ["The server does not answer", "无法连接服务器"],
  PASSWORD_REQUIRED: ["The file needs its password", "文件需要密码"],
  giveIt: ["None was given, or it was wrong.", "未提供密码，或密码不正确。"],
  DOCUMENT_CORRUPT: ["The file is damaged", "文件已损坏"],
  DOCUMENT_EMPTY: ["The file is empty", "文件没有内容"],
  FORMAT_UNSUPPORTED: ["This format is not supported", "不支持此文件格式"],
  LIMIT_EXCEEDED: ["Over a limit", "超出限制"],
  INVALID_REQUEST: ["That was not accepted", "请求未被接受"],
  NOT_FOUND: ["Not found", "未找到，或已被删除"],
  WRONG_STATE: ["Not possible just now", "当前状态下无法执行"],
  CONFLICT: ["Someone else changed this first", "他人已先行修改"],
  KEY_INVALID: ["The key is not valid", "密钥无效"],
  ORIGIN_REFUSED: ["The request was refused. Reload the page", "请求被拒绝，请刷新页面"],
  ROLE_INSUFFICIENT: ["Your key may not do this", "当前密钥没有此权限"],
  QUEUE_FULL: ["The queue is full", "队列已满"],
  DISK_FULL: ["The server's disk is full", "服务器磁盘已满"],
  DATA_DAMAGED: ["Stored data is damaged", "存储的数据已损坏"],
  OCR_UNAVAILABLE: ["OCR is unavailable", "OCR 不可用"],
  MODEL_UNAVAILABLE: ["The model is unavailable", "模型不可用"],
  MISCONFIGURED: ["The server is misconfigured", "服务器配置有误"],
  STORE_UNAVAILABLE: ["The file store is down", "文件存储不可用"],
  DATABASE_UNAVAILABLE: ["The database is down", "数据库不可用"],
  SERVICE_UNREACHABLE: ["A service is down", "有服务不可用"],
  UNAVAILABLE: ["The service is unavailable", "服务暂不可用"],
  DEADLINE_EXCEEDED: ["It took too long", "处理超时"],
  CANCELLED: ["Cancelled", "已取消"],
  REDLINE_FAILED: ["The redline failed its check", "修订稿未通过校验"],
  SET_ASIDE: ["Set aside after repeated failures", "多次失败，已搁置"],
  INTERNAL: ["Something went wrong", "出现错误"],
});

/** A few words for anything with a `reason`: an `ApiError` or an `Error` message. */
export function headline(error) {
  return say(say.has(error.reason) ? error.reason : "INTERNAL");
}

/** The cause and the cure. */
export function explanation(error) {
  return error.reason === "PASSWORD_REQUIRED" ? say("giveIt") : cause(error.message);
}
