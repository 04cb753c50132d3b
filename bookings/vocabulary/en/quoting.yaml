fields:
  from: [From]
  sent: [Sent, Sent on, Sent at, Date sent, Send time, Sent time]
  date: [Date, Time]
  to: [To]
  cc: [Cc, CC]
  subject: [Subject, Subj]
  other: [Bcc, Reply-To, Reply to, Importance, Priority, Attachments, Attachment, Sender, Sent by, Organization,
    Message-ID, Sensitivity, Return-Path, MIME-Version, Content-Type, References, In-Reply-To, Resent-From]
reply_markers: [Original Message, Original Mail, Original Email, Original E-mail, Original Appointment, Reply
    message, Replied Message, Quoted message, Original Message Follows, Reply above this line, Please reply
    above this line, Please type your reply above this line]
forward_markers: [Forwarded message, Begin forwarded message, Forwarded mail, Forwarded email, Forward message,
  Forwarded by, Start of forwarded message, Beginning of forwarded message]
wrote: [wrote, writes, has written, Quoting]
openers: ['On', At, In a message dated]
reply_prefixes: [Re]
forward_prefixes: [Fw, Fwd]
inline_answers: [in red, in blue, in green, in colour, in color, answers below, answers inline, comments below,
  comments inline, replies below, reply inline, responses below, see inline]
markers_needing_headers: [Original, Previous message]
said: [said, mentioned, asked, your mail, your email, your message]
