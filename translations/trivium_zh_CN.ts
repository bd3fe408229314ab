<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ActivityDialog</name>
    <message>
        <source>An activity for the class</source>
        <translation>课堂活动</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Gobang puzzles</source>
        <translation>五子棋习题</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>五子棋比赛</translation>
    </message>
    <message>
        <source>Each pupil moves a tower from A to C, and may try again for fewer moves.</source>
        <translation>每个学生把自己的塔从 A 移到 C，还可以重来，争取步数更少。</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Each pupil picks a number, arranges its digits and subtracts, until a result repeats.</source>
        <translation>每个学生选一个数，排列数字再相减，直到结果重复。</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Type it, or just ask it aloud</source>
        <translation>输入问题，也可以口头提问</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One on each line: A, B, C… With none, pupils type a number.</source>
        <translation>每行一个，依次为 A、B、C……不填则让学生输入一个数。</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>A letter or a number; none for a poll</source>
        <translation>字母或数；投票可不填</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzles, and the computer answers each move.</source>
        <translation>大家做同一组题，每走一手，电脑都会应对。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>System</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>时长（分钟）</translation>
    </message>
    <message>
        <source>Rule and clock</source>
        <translation>规则与计时</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>明文显示</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>题数</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Play it out</source>
        <translation>演示变化</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>加入棋谱</translation>
    </message>
</context>
<context>
    <name>BoardTools</name>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>黑白交替</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>轮到哪一方</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黑先</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>Or up to 4 characters</source>
        <translation>或输入标签（最多 4 字）</translation>
    </message>
</context>
<context>
    <name>CensusView</name>
    <message>
        <source>Histogram of steps</source>
        <translation>步数条形统计图</translation>
    </message>
    <message>
        <source>Black holes and cycles</source>
        <translation>黑洞与循环</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>每一个数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>What to copy or save</source>
        <translation>要复制或保存的内容</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table of steps</source>
        <translation>步数表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>All numbers</source>
        <translation>所有的数</translation>
    </message>
    <message>
        <source>Tap a bar or a row to trace one of its numbers.</source>
        <translation>点一个直条或表中的一行，就能追踪其中的一个数。</translation>
    </message>
    <message>
        <source>Every number of one length is followed to its end. The chart shows how many steps they take, and the table what they fall into.

Tap a bar or a row to trace one of its numbers. PageDown adds a digit, and PageUp takes one away.</source>
        <translation>把位数相同的每一个数都算到底。柱状图显示它们各用了几步，表格显示它们最终落入哪里。

点一个直条或表中的一行，可以追踪其中的一个数。按 PageDown 增加一位，按 PageUp 减少一位。</translation>
    </message>
    <message>
        <source>List each bar’s count</source>
        <translation>列出各步数的个数</translation>
    </message>
    <message>
        <source>No digit twice</source>
        <translation>各位数字不重复</translation>
    </message>
    <message>
        <source>Fewer digits</source>
        <translation>少一位</translation>
    </message>
    <message>
        <source>More digits</source>
        <translation>多一位</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>Open a class, and pupils join from any browser on this network: they scan the QR code, or type the address and the code. Then start an activity, and the wall shows everyone’s work. Answers stay off the wall until you show the results.

Tap a card to see that work large, to replay it, to decide a stalled game, or to rename or remove the pupil. Eyes front (F8) covers every pupil’s screen.

Every move is saved at once. More has the door, the results as a table, and the end of the class.</source>
        <translation>开启课堂后，学生用同一网络里的任何浏览器就能加入：扫二维码，或者输入地址和课堂码。开始活动后，大屏会显示每个人的进展。在你公布结果之前，大屏不会透露答案。

点一张卡片，可以放大查看、回放、裁定停滞的对局，或者给学生改名、把学生移出课堂。“请看前面”（F8）会遮住所有学生的屏幕。

每一步都会立即保存。在“更多”里可以停止加入、保存成绩表和下课。</translation>
    </message>
    <message>
        <source>The whole class joins in</source>
        <translation>全班一起动手</translation>
    </message>
    <message>
        <source>Every pupil gets their own tower, number or board, on a computer, a tablet or a phone.
They need only a browser on this network: no app, no account and no internet.</source>
        <translation>用电脑、平板或手机，每个学生都有自己的塔、数字或棋盘。
只要同一网络里的浏览器：不装应用，不用账号，也不用上外网。</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translation>开启课堂</translation>
    </message>
    <message>
        <source>Names and work stay on this computer.</source>
        <translation>名字和成果只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Start an activity…</source>
        <translation>开始活动…</translation>
    </message>
    <message>
        <source>Show or hide how to join</source>
        <translation>显示或隐藏加入方法</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>CollectionDialog</name>
    <message>
        <source>Search by player, event, year, opening or result</source>
        <translation>按棋手、赛事、年份、开局或结果搜索</translation>
    </message>
    <message>
        <source>Only games with the position on the board</source>
        <translation>只显示含当前局面的对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>For print</source>
        <translation>黑白印刷</translation>
    </message>
    <message>
        <source>Number the stones</source>
        <translation>显示手数</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>从第几手标号</translation>
    </message>
    <message>
        <source>Call that move 1</source>
        <translation>重新从 1 编号</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>裁去空白部分</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Copy it to paste into a document, or save it as PNG, SVG or PDF.</source>
        <translation>复制后可以粘贴到文档里，也可以保存为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>DiscoverView</name>
    <message>
        <source>Moves for each tower</source>
        <translation>每座塔所需的步数</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>The class’s guess</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>对答案</translation>
    </message>
    <message>
        <source>The tower in question</source>
        <translation>要猜的这座塔</translation>
    </message>
    <message>
        <source>Guess the fewest moves for each tower, or tap a question mark to reveal it. After the table, step forward to see the pattern, the reason for it, and a proof by induction.

The other three topics use no letters for numbers: counting under any rule, the three big moves with real discs, and where the first move goes.</source>
        <translation>猜一猜每座塔最少要几步，或者点问号揭晓答案。填完表格后继续前进，可以看到规律、规律的道理和数学归纳法的证明。

另外三个主题不用字母表示数：在各种规则下数步数，用真的圆盘演示三大步，以及第一步该往哪里走。</translation>
    </message>
    <message>
        <source>Three big moves</source>
        <translation>看成三大步</translation>
    </message>
    <message>
        <source>Find the formula</source>
        <translation>找公式</translation>
    </message>
    <message>
        <source>Count the moves</source>
        <translation>数步数</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Show the sums</source>
        <translation>显示算式</translation>
    </message>
</context>
<context>
    <name>EarlierClassesView</name>
    <message>
        <source>Reopen a class to go on with it, to look at its results or to save them. Pupils who use the same browser are back at once.

Deleting a class removes its names and its work from this computer for good.</source>
        <translation>重新开启一个课堂，可以接着上课、查看或保存成绩。仍用原来浏览器的学生会立即回到课堂。

删除课堂会从这台电脑上永久删掉其中的名字和成果。</translation>
    </message>
    <message>
        <source>Earlier classes</source>
        <translation>以往课堂</translation>
    </message>
    <message>
        <source>A class that you have ended is kept here, with its pupils and their results.</source>
        <translation>下课后，课堂连同学生和成绩都保存在这里。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新开启</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Choose a page on the left, and change its words on the right. Drag a page to move it. Everything saves itself, and can be undone.

A page can show a photograph, a drawing or a live view. For a view, arrange it on its own tab and take it as it stands. An answer stays hidden until the clicker’s first step.</source>
        <translation>在左边选一页，在右边修改它的文字。拖动页面可以调整顺序。所有修改都会自动保存，也都可以撤销。

一页里可以放照片、插图或互动画面。要放互动画面，先到它所在的标签页摆好，再原样取用。答案会一直藏着，按一下翻页笔才出现。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>课例名称</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>照片…</translation>
    </message>
    <message>
        <source>Live view…</source>
        <translation>互动画面…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Clicker steps</source>
        <translation>翻页笔演示步数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Question or heading</source>
        <translation>问题或标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Answer, shown on the next step</source>
        <translation>答案（下一步才出现）</translation>
    </message>
    <message>
        <source>Teacher’s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Part of the lesson</source>
        <translation>教学环节</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>用时（分钟）</translation>
    </message>
    <message>
        <source>Hide this page</source>
        <translation>隐藏这一页</translation>
    </message>
    <message>
        <source>Who the lesson is for</source>
        <translation>适用对象</translation>
    </message>
    <message>
        <source>Its aims, one to a line</source>
        <translation>教学目标（每行一条）</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Move the page up</source>
        <translation>上移这一页</translation>
    </message>
    <message>
        <source>Move the page down</source>
        <translation>下移这一页</translation>
    </message>
    <message>
        <source>Delete the page</source>
        <translation>删除这一页</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Teach from here</source>
        <translation>从本页上课</translation>
    </message>
    <message>
        <source>Show the view’s words and counts</source>
        <translation>显示画面自带的说明和步数</translation>
    </message>
</context>
<context>
    <name>ExamplesView</name>
    <message>
        <source>Each of these programs is whole: it reads its input and prints its answer. Copy or save one to run it anywhere, or try it in the editor.</source>
        <translation>这些都是完整的程序：自己读入、自己输出。可以复制或保存后在别处运行，也可以放进编辑器里试一试。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Try it in the editor</source>
        <translation>放进编辑器试一试</translation>
    </message>
</context>
<context>
    <name>ExplorerPanel</name>
    <message>
        <source>Close the collection</source>
        <translation>关闭棋谱集</translation>
    </message>
    <message>
        <source>Moves played here</source>
        <translation>这个局面下过的着法</translation>
    </message>
</context>
<context>
    <name>FillFunctionView</name>
    <message>
        <source>Tap a choice to fill the marked blank, or tap a blank to change it. Play runs the function exactly as it is written. It stops at an illegal move, at an empty blank, or when the stack of six calls overflows, and marks the call that is to blame. Choose “false” to see what happens without a base case.</source>
        <translation>点一个选项，填入高亮的空；点某个空可以改它。“播放”会完全照所写的函数运行，遇到违规的一步、没填的空，或者 6 层的调用栈溢出时就停下，并标出出错的那次调用。选“false”可以看看没有递归边界会怎样。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Recursion tree</source>
        <translation>递归树</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Order of the parameters</source>
        <translation>参数的顺序</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>直接到结尾</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>FillProgramView</name>
    <message>
        <source>Tap a choice to fill the marked blank, or tap a blank to change it. Play runs the program exactly as it is written, on the number beside it. If that comes out right, all 648 inputs are tried too. Choose “false” to leave a swap out.</source>
        <translation>点一个选项，填入高亮的空；点某个空可以改它。“播放”会用旁边的输入，完全照所写的程序运行。结果正确时，还会把全部 648 个输入都试一遍。选“false”可以省掉一次交换。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>直接到结尾</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a lesson, and press Teach. From then on the clicker is enough.

Copy a lesson to change it. Your copies save themselves, and Save as a file makes one file to take to the classroom, with its pictures inside.</source>
        <translation>选一个课例，点“开始上课”，之后只用翻页笔就够了。

想修改课例，先复制一份。你的副本会自动保存；“另存为文件”会生成一个包含图片的文件，方便带到教室。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课例</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课例</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课例…</translation>
    </message>
    <message>
        <source>Plan as a PDF…</source>
        <translation>导出教案 PDF…</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Search by name, rule, result or date</source>
        <translation>按名字、规则、结果或日期查找</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo the deletion</source>
        <translation>撤销删除</translation>
    </message>
</context>
<context>
    <name>GameInfoDialog</name>
    <message>
        <source>Details of the game</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>The board shows how this game ended.</source>
        <translation>这局棋的结果已由棋盘决定。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>HomeworkView</name>
    <message>
        <source>Choose a folder of students’ programs, or drop it on the window, and press Judge all. Folders inside it are read too. Each file gets a row with its verdict, the smallest input on which it fails, and the slip if it is a classic one. Tap a row to see that program. This is no sandbox, so judge only code that you trust.</source>
        <translation>选择存放学生程序的文件夹，或把它拖进窗口，再按“全部评测”。子文件夹也会读取。每个文件占一行，列出评测结果、出错的最小输入，以及认得出的典型错误。点某一行可以查看那个程序。程序直接在本机运行，没有沙箱，请只评测你信任的代码。</translation>
    </message>
    <message>
        <source>Put the class’s .c, .cpp and .py files in one folder, and choose it or drop it here.</source>
        <translation>把全班的 .c、.cpp 和 .py 文件放进一个文件夹，再选择它或把它拖到这里。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Judge all</source>
        <translation>全部评测</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>换一个文件夹…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>LearnView</name>
    <message>
        <source>The course teaches Gobang in ten topics. On each screen, read the card and tap your answer on the board. After a wrong answer the board shows what would follow.

In a puzzle the computer answers your moves, and any move that works is right. Three solved in a row take you up a level. One that you miss comes back later.

Each tap on Hint tells a little more. For a class, PageDown shows the solution move by move, and then goes on.</source>
        <translation>课程分十课讲五子棋。每一页都先读卡片，再在棋盘上点出答案。答错了，棋盘会演示接下来会怎样。

做习题时，电脑会应对你的每一手，只要下法成立就算对。连续做对三题升一级；做错的题过一会儿还会再出现。

每点一次“提示”，就多告诉你一点。上课时，按 PageDown 可以一手一手地显示答案，再进入下一页。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Tables on this network</source>
        <translation>附近的棋桌</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>开一桌</translation>
    </message>
    <message>
        <source>Or type the host’s address</source>
        <translation>或输入桌主的地址</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>棋桌口令</translation>
    </message>
    <message>
        <source>A table hosted with a code lets in only those who type it here.</source>
        <translation>开桌时设了口令，别人就要在这里输入同样的口令才能加入。</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Use this computer’s name</source>
        <translation>就用这台电脑的名字</translation>
    </message>
    <message>
        <source>When you host</source>
        <translation>开桌设置</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Tap “Host a table” below, and it will appear on your friend’s screen.</source>
        <translation>点下面的“开一桌”，它就会出现在同伴的屏幕上。</translation>
    </message>
    <message>
        <source>if the table has one</source>
        <translation>棋桌有口令时才填</translation>
    </message>
</context>
<context>
    <name>LocalView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>撤销悔棋</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Use my other engine</source>
        <translation>使用外部引擎</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>棋手甲</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>棋手乙</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换黑白</translation>
    </message>
    <message>
        <source>Study this game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Look back one move</source>
        <translation>回看上一手</translation>
    </message>
    <message>
        <source>Look forward one move</source>
        <translation>看下一手</translation>
    </message>
    <message>
        <source>Pick your opponent</source>
        <translation>选一个对手</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Black and White take turns, and five in a row wins. Tap a point to play there. By keyboard, aim with the cursor keys or type a point such as h8, then press Enter.

Each tap on Hint tells a little more. A green tick marks an opponent that you have beaten alone. A bulb marks one that you beat with a hint, an undo or a look in Study.

PageUp and PageDown look back through the game without changing it. Every game is kept in File ▸ Your games.</source>
        <translation>黑白双方轮流落子，先连成五子的一方赢。点一个交叉点就能落子。用键盘时，可以用方向键选点，或输入 h8 这样的坐标，再按 Enter。

每点一次“提示”，就多告诉你一点。绿色的对勾表示你独立赢过这个对手；灯泡表示赢的时候用过提示、悔棋或复盘。

按 PageUp 和 PageDown 可以回看棋局，不会改变它。每一局都保存在“文件 ▸ 我的对局”里。</translation>
    </message>
    <message>
        <source>Offer my blunders back</source>
        <translation>下错时提醒我</translation>
    </message>
    <message>
        <source>In a game without clocks, your opponent offers the move back once.</source>
        <translation>不计时的对局里，对手会问一次“想好了吗？”，让你重下。</translation>
    </message>
    <message>
        <source>Reset score…</source>
        <translation>比分清零…</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Trivium</source>
        <translation>三趣</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Your &amp;games…</source>
        <translation>我的对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;About Trivium</source>
        <translation>关于三趣(&amp;A)</translation>
    </message>
    <message>
        <source>Present &amp;on</source>
        <translation>在指定屏幕上放映(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help and keys</source>
        <translation>帮助与快捷键(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;All lessons</source>
        <translation>全部课例(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Worksheets</source>
        <translation>学习单(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课例(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Take this view as a page</source>
        <translation>把当前画面加入课例(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>课堂(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Eyes front</source>
        <translation>请看前面(&amp;E)</translation>
    </message>
</context>
<context>
    <name>MovesPanel</name>
    <message>
        <source>List of moves</source>
        <translation>着法列表</translation>
    </message>
    <message>
        <source>Tree of variations</source>
        <translation>变化树</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
</context>
<context>
    <name>NetworkView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Offer a game…</source>
        <translation>发起对局…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>说点什么…</translation>
    </message>
    <message>
        <source>Allow chat</source>
        <translation>允许聊天</translation>
    </message>
    <message>
        <source>Remove someone</source>
        <translation>移出成员</translation>
    </message>
    <message>
        <source>One player hosts a table, and the other taps it in the list or types its address. Anyone else can watch. If the link is lost, the seat is held and the game goes on when it is back.

Tap a point to play there, or type one such as h8 and press Enter. PageUp and PageDown look back through the game without changing it.</source>
        <translation>一方开桌，另一方在列表里点这张棋桌，或输入它的地址；其他人可以观战。掉线时座位会保留，连上后接着下。

点交叉点即可落子，也可以输入 h8 这样的坐标再按回车键。按 PageUp、PageDown 可以回看前面的着法，不会悔棋。</translation>
    </message>
    <message>
        <source>This table’s address</source>
        <translation>本桌地址</translation>
    </message>
    <message>
        <source>Look back one move</source>
        <translation>回看上一手</translation>
    </message>
    <message>
        <source>Look forward one move</source>
        <translation>看下一手</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移出…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>QR code of this table</source>
        <translation>这张棋桌的二维码</translation>
    </message>
    <message>
        <source>Let phones in</source>
        <translation>允许手机加入</translation>
    </message>
    <message>
        <source>Shows a QR code. A browser can then play or watch, with nothing installed.</source>
        <translation>显示二维码。不用安装任何东西，用浏览器就能对局或观战。</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Teacher’s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Paste what a program printed, or drop its file on the window. The moves play on the tower, and the first illegal line is marked. Prompts, headings and a closing count are passed over, and shown slanted. The number of discs is worked out from the moves; correct it if it is wrong. Tap a line to go there.</source>
        <translation>粘贴程序的输出，或把输出文件拖进窗口。每一步都会在塔上演示，第一处违规的行会被标出。提示语、标题和末尾的步数不算移动，用斜体显示。圆盘数是根据这些移动推算的，不对时请改正。点某一行可以跳到那里。</translation>
    </message>
    <message>
        <source>Any of these will do:

A--&gt;C
1:a-&gt;c
move 1 from A to C
第1个盘从A到C
1 3</source>
        <translation>这些写法都可以：

A--&gt;C
1:a-&gt;c
move 1 from A to C
第1个盘从A到C
1 3</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>直接到结尾</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste the output</source>
        <translation>粘贴输出</translation>
    </message>
</context>
<context>
    <name>PlayView</name>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Whole tower</source>
        <translation>搬整座塔</translation>
    </message>
    <message>
        <source>Random challenge</source>
        <translation>随机挑战</translation>
    </message>
    <message>
        <source>Set my own</source>
        <translation>自己出题</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Point out detours</source>
        <translation>走弯路时提醒我</translation>
    </message>
    <message>
        <source>Bring the discs to the dashed places. Move one top disc at a time, and never put a disc on a smaller one.

Drag a disc, tap two pegs, or press two of the keys A, B and C. PageUp takes a move back. PageDown makes it again, or else makes the best move.

Each press of Hint gives one more link of the reasoning. Every attempt is kept, and Compare routes replays any two. In a race, the left pupil has the keys 1, 2 and 3, and the right pupil 8, 9 and 0. The map shows up to six discs.</source>
        <translation>把圆盘搬到虚线的位置。每次只移最上面的一个，大盘不能压在小盘上。

可以拖动圆盘、先后点两根柱子，或者先后按 A、B、C 中的两个键。按 PageUp 退回一步；按 PageDown 重走这一步，没有可重走的就走最好的一步。

每按一次“提示”，推理就往前一环。每次尝试都会留下记录，“比较走法”可以并排回放其中两个。比赛时，左边的同学按 1、2、3，右边的同学按 8、9、0。局面图最多显示 6 个圆盘。</translation>
    </message>
    <message>
        <source>Map of all positions</source>
        <translation>全部局面图</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>自己移</translation>
    </message>
    <message>
        <source>Race for two</source>
        <translation>两人比赛</translation>
    </message>
    <message>
        <source>Compare routes</source>
        <translation>比较走法</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>PresenterBar</name>
    <message>
        <source>Views and lessons</source>
        <translation>页面与课例</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Wipe the ink</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
</context>
<context>
    <name>PythonTraceView</name>
    <message>
        <source>Your Python program has been run once and recorded, so you can step forward and back. The marked line is the one that runs next. A variable lights up when it changes. A trace stops after 10,000 steps, or with 100 calls under way.</source>
        <translation>你的 Python 程序已经运行了一遍并记录下来，所以可以前进，也可以后退。高亮的是下一步要执行的行。变量的值改变时会亮起。最多记录 10000 步、100 层调用。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nothing has been printed yet.</source>
        <translation>还没有输出。</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>回到编辑器</translation>
    </message>
</context>
<context>
    <name>RecursionView</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>流程图</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Recursion tree</source>
        <translation>递归树</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>单步跳过</translation>
    </message>
    <message>
        <source>Step back over a call</source>
        <translation>后退并跳过调用</translation>
    </message>
    <message>
        <source>Step over a call</source>
        <translation>前进并跳过调用</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>单步跳出</translation>
    </message>
    <message>
        <source>Go back to before this call</source>
        <translation>退回到本次调用之前</translation>
    </message>
    <message>
        <source>Finish this call</source>
        <translation>执行完本次调用</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The arrows beside Play step into every call. Tap a call in the tree to jump to it.</source>
        <translation>“播放”两旁的箭头会进入每一次调用。点递归树中的调用，可以直接跳到那里。</translation>
    </message>
    <message>
        <source>The recursive function runs line by line, beside its tower, its tree of calls and its stack. Finished calls have a tick, and calls still to come are dashed.

The arrows beside Play go into every call. Step over passes a whole call, and Step out finishes the present one.</source>
        <translation>逐行执行递归函数，同时显示汉诺塔、递归树和调用栈。已经返回的调用打了勾，还没开始的调用画成虚线。

“播放”两旁的箭头会进入每一次调用。“单步跳过”一步执行完整个调用，“单步跳出”执行完当前的调用。</translation>
    </message>
    <message>
        <source>Order of the parameters</source>
        <translation>参数的顺序</translation>
    </message>
    <message>
        <source>Hide the coming calls</source>
        <translation>隐藏后面的调用</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Winning chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Review this line</source>
        <translation>点评这个变化</translation>
    </message>
    <message>
        <source>Show that move</source>
        <translation>查看败着</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>从这里再下一次</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>上一条点评</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>下一条点评</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>找出更好的一手</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Review Black’s moves</source>
        <translation>点评黑方的着法</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Review White’s moves</source>
        <translation>点评白方的着法</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>Review both sides’ moves</source>
        <translation>点评双方的着法</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Gobang</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Number the stones</source>
        <translation>显示手数</translation>
    </message>
    <message>
        <source>Mark open threes and fours, for beginners</source>
        <translation>标出活三和冲四（适合初学者）</translation>
    </message>
    <message>
        <source>Confirm each stone with a second tap</source>
        <translation>再点一次才落子</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>A Gomocup program (optional)</source>
        <translation>Gomocup 程序（可不填）</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Found by itself, unless you name one</source>
        <translation>留空则自动查找</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>GCC or Clang; found by itself, unless named</source>
        <translation>GCC 或 Clang，留空则自动查找</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>无禁手（长连不胜）</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手（连珠）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>删除这一手及其后续</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Start with an empty board</source>
        <translation>从空棋盘开始</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>与电脑下</translation>
    </message>
    <message>
        <source>With two players</source>
        <translation>两个人下</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>点评</translation>
    </message>
    <message>
        <source>Analysis and review are off until your network game is over.</source>
        <translation>联网对局结束前，不能使用分析和点评。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Open, drop or paste a game, and step through it with the arrows or the mouse wheel. Playing another move starts a variation; tap the tree to go there.

Marks puts labels on points, Details names the players, and Diagram makes a picture for a document. With a collection open, you see what its games played here.

Analysis shows the best moves, and Review finds the move that lost the game.</source>
        <translation>打开、拖入或粘贴一局棋，用箭头或鼠标滚轮逐步查看。下出另一步棋就会开始一个变化；点变化树可以跳到那里。

“标记”在交叉点上加标签，“信息”填写棋手，“棋图”生成可放进文档的图片。打开棋谱集后，可以看到其中的对局在这个局面下了什么。

“分析”给出最好的几步，“点评”找出输棋的那一步。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>Labels and marks</source>
        <translation>标签和标记</translation>
    </message>
    <message>
        <source>Players, event and result…</source>
        <translation>棋手、赛事和结果…</translation>
    </message>
    <message>
        <source>Copy or save a diagram…</source>
        <translation>复制或保存棋图…</translation>
    </message>
    <message>
        <source>Copy this branch out</source>
        <translation>将此分支复制为新棋谱</translation>
    </message>
</context>
<context>
    <name>TeachView</name>
    <message>
        <source>Step forward for the answer, for each step of the picture, and then for the next page. Stepping back retraces the same way.

The page’s number opens the list of pages, and the stopwatch gives the class a time. The pen draws over anything. With a second screen, your notes and the next page are on the other one.</source>
        <translation>一直前进，依次出现答案、画面的每一步和下一页；后退则原路返回。

点页码打开目录，点秒表给全班计时。画笔可以在任何画面上圈画。接有两块屏幕时，备注和下一页显示在另一块屏幕上。</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>List of pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时</translation>
    </message>
</context>
<context>
    <name>TermsDialog</name>
    <message>
        <source>Rules of the next game</source>
        <translation>下一局的规则</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘路数</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Swap2 opening</source>
        <translation>Swap2 开局</translation>
    </message>
    <message>
        <source>One player places three stones and the other picks a side, so that going first is no advantage.</source>
        <translation>一方先摆三子，另一方选择执黑还是执白，这样先手就不占便宜。</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>每方用时（分钟）</translation>
    </message>
    <message>
        <source>Seconds added a move</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>Yamaguchi opening</source>
        <translation>山口规则开局</translation>
    </message>
    <message>
        <source>As in Renju contests: Black lays an opening, the other player may swap, and White keeps one of Black’s fifth moves.</source>
        <translation>连珠比赛的规则：指定开局、三手交换、五手N打。</translation>
    </message>
</context>
<context>
    <name>TraceView</name>
    <message>
        <source>Digit cards</source>
        <translation>数字卡片</translation>
    </message>
    <message>
        <source>The way into the black hole</source>
        <translation>掉进黑洞的过程</translation>
    </message>
    <message>
        <source>Table of steps</source>
        <translation>步数表</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>小键盘</translation>
    </message>
    <message>
        <source>Hide each result</source>
        <translation>先不显示得数</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>Drop leading zeros</source>
        <translation>去掉开头的 0</translation>
    </message>
    <message>
        <source>Allowed here, though the GESP exam’s task has no repeated digit and no leading zero.</source>
        <translation>这里可以算；不过 GESP 考题要求各位数字不重复，也不以 0 开头。</translation>
    </message>
    <message>
        <source>Type a number. Its digits are sorted into the largest and the smallest number, these are subtracted, and the same is done with the result. Three digits end at 495 and four at 6174, unless all are equal.

Step through it to see each subtraction. Hide each result lets the class work it out first.

By hand, a pupil lays the cards out and subtracts, and each slip is pointed out. On the class’s wall, type in everyone’s numbers, and step forward to see their paths run together.</source>
        <translation>输入一个数。把它的各位数字排成最大数和最小数，两数相减，再对得数做同样的事。只要数字不全相同，三位数最后都得到 495，四位数都得到 6174。

一步一步前进，可以看到每次相减。隐藏得数，可以让同学们先算。

在“自己动手”中，同学自己摆卡片、做减法，算错的地方会被指出来。在“全班的数”中，输入每个人选的数，再一步一步前进，看这些路线怎样会合。</translation>
    </message>
    <message>
        <source>Digit cards to lay out</source>
        <translation>待摆放的数字卡片</translation>
    </message>
    <message>
        <source>The class’s wall</source>
        <translation>全班的数</translation>
    </message>
    <message>
        <source>Watch the cards</source>
        <translation>看演示</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>自己动手</translation>
    </message>
    <message>
        <source>Clear the wall</source>
        <translation>全部清空</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>帮我一步</translation>
    </message>
    <message>
        <source>A pupil’s number</source>
        <translation>同学选的数</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Take the last number off</source>
        <translation>去掉最后一个数</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
</context>
<context>
    <name>WatchView</name>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>进度条</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Three big moves</source>
        <translation>看成三大步</translation>
    </message>
    <message>
        <source>Four pegs</source>
        <translation>四根柱子</translation>
    </message>
    <message>
        <source>Copy list</source>
        <translation>复制步骤</translation>
    </message>
    <message>
        <source>Save list…</source>
        <translation>保存步骤…</translation>
    </message>
    <message>
        <source>List of moves</source>
        <translation>步骤列表</translation>
    </message>
    <message>
        <source>Go to move…</source>
        <translation>跳到第几步…</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>传说</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>The computer moves a tower in the fewest moves. Press Play, or step through it. The timeline and the list show the three phases: the smaller tower aside, the largest disc, the smaller tower back.

The legend shows the monks’ 64 discs. More draws the smaller tower as one block, changes the rule, or adds a fourth peg.</source>
        <translation>电脑用最少的步数搬完一座塔。可以点“播放”，也可以一步一步看。时间轴和列表标出了三个阶段：移开小塔，移最大的圆盘，再把小塔放到最大的圆盘上面。

“传说”展示僧人们的 64 个金盘。在“更多”里，可以把小塔画成一个整体、更换规则，或者加上第四根柱子。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Flow graph</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Multiples of 99</source>
        <translation>99 的倍数</translation>
    </message>
    <message>
        <source>Three-digit flow</source>
        <translation>三位数的流向</translation>
    </message>
    <message>
        <source>Four-digit flow</source>
        <translation>四位数的流向</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Version of the program</source>
        <translation>程序的写法</translation>
    </message>
    <message>
        <source>Library sort</source>
        <translation>用库函数排序</translation>
    </message>
    <message>
        <source>Three swaps</source>
        <translation>三次比较交换</translation>
    </message>
    <message>
        <source>First swap off</source>
        <translation>漏掉第一次比较</translation>
    </message>
    <message>
        <source>Second swap off</source>
        <translation>漏掉第二次比较</translation>
    </message>
    <message>
        <source>Third swap off</source>
        <translation>漏掉第三次比较</translation>
    </message>
    <message>
        <source>Choose a topic and step through it: why one step leaves only multiples of 99, how all numbers flow into the black hole, or the program that counts the steps.

Switch off one of the program’s swaps to see what goes wrong.</source>
        <translation>选一个话题，一步一步地看：为什么算一步后只剩 99 的倍数，所有的数怎样流入黑洞，以及统计步数的程序怎样运行。

让程序漏掉一次比较交换，看看会出什么错。</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>代数推导</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
</context>
<context>
    <name>WorkView</name>
    <message>
        <source>Back to the wall</source>
        <translation>返回全班</translation>
    </message>
    <message>
        <source>This pupil</source>
        <translation>这位学生</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Decide the game</source>
        <translation>裁定对局</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
</context>
<context>
    <name>WorksheetView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Choose the kind of exercise, and save a PDF to print. The answers are on pages of their own.

Step forward to show the class each exercise, and then its answer.</source>
        <translation>选好题型，保存成 PDF 就能打印。参考答案另起一页。

点“下一步”，可以向全班逐题出示题目，再出示答案。</translation>
    </message>
    <message>
        <source>Kind of sheet</source>
        <translation>学习单的种类</translation>
    </message>
    <message>
        <source>Black hole, three digits</source>
        <translation>数字黑洞（三位数）</translation>
    </message>
    <message>
        <source>Black hole, four digits</source>
        <translation>数字黑洞（四位数）</translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>学习单编号</translation>
    </message>
    <message>
        <source>Type the number of a printed sheet to get it and its key back.</source>
        <translation>输入印在学习单上的编号，就能找回这张学习单和它的答案。</translation>
    </message>
    <message>
        <source>Another sheet</source>
        <translation>换一张</translation>
    </message>
</context>
<context>
    <name>WriteView</name>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Type or paste your program here, or drop its file.</source>
        <translation>在这里输入或粘贴程序，也可以把文件拖进来。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>新建程序</translation>
    </message>
    <message>
        <source>Earlier programs</source>
        <translation>以前的程序</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>单步跟踪</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Type a program, or open one. Run gives it one input (Ctrl+R), Step through traces Python line by line (Ctrl+T), and Judge tries every input of the task (Ctrl+J). Prompts do no harm: a count is the last number below 100 that is printed. Each run may take 3 seconds and 512 MiB, and print 1 MiB. This is no sandbox, so run only code that you trust. Your text is kept as you type, and a text that is replaced goes to Earlier programs. Tab indents, and Esc leaves the editor.</source>
        <translation>输入或打开一个程序。“运行”只给它一个输入（Ctrl+R），“单步跟踪”逐行跟踪 Python 程序（Ctrl+T），“评测”会试遍这道题的全部测试点（Ctrl+J）。输出提示语没有关系：输出中最后一个小于 100 的数被当作步数。每次运行最多用 3 秒、512 MiB 内存，最多输出 1 MiB。程序直接在本机运行，没有沙箱，请只运行你信任的代码。输入的内容随时自动保存，被替换掉的内容会放进“以前的程序”。按 Tab 缩进，按 Esc 离开编辑器。</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>回到表格</translation>
    </message>
    <message>
        <source>The program that was here before is kept there.</source>
        <translation>原来的程序保存在这里。</translation>
    </message>
</context>
<context>
    <name>classroom::Journal</name>
    <message>
        <source>the folder “%1” cannot be made</source>
        <translation>无法创建文件夹“%1”</translation>
    </message>
    <message>
        <source>another Trivium has this class open</source>
        <translation>另一个三趣正开着这个课堂</translation>
    </message>
    <message>
        <source>“%1” is not a class’s journal</source>
        <translation>“%1”不是课堂记录</translation>
    </message>
    <message>
        <source>a later version of Trivium wrote this class</source>
        <translation>这个课堂是更新版本的三趣保存的</translation>
    </message>
    <message>
        <source>line %1 of “%2” is damaged</source>
        <translation>“%2”的第 %1 行已损坏</translation>
    </message>
</context>
<context>
    <name>cli::Cli</name>
    <message>
        <source>Commands, each of which also takes --json:</source>
        <translation>命令如下，均可加 --json：</translation>
    </message>
    <message>
        <source>no command given; --help lists them</source>
        <translation>没有给出命令；用 --help 查看</translation>
    </message>
    <message>
        <source>unknown command “%1”; --help lists the commands</source>
        <translation>没有“%1”这个命令；用 --help 查看全部命令</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>size: %1</source>
        <translation>路数：%1</translation>
    </message>
    <message>
        <source>rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>moves: %1</source>
        <translation>着法：%1</translation>
    </message>
    <message>
        <source>winner: %1</source>
        <translation>胜方：%1</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .sgf, .psq or .txt</source>
        <translation>无法写入 %1：文件名须以 .sgf、.psq 或 .txt 结尾</translation>
    </message>
    <message>
        <source>all games but the first</source>
        <translation>第一局以外的对局</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>no forbidden points</source>
        <translation>没有禁手点</translation>
    </message>
    <message>
        <source>--from and --to are the same peg, %1</source>
        <translation>--from 和 --to 是同一根柱子 %1</translation>
    </message>
    <message>
        <source>--start has %1 discs, but --goal has %2</source>
        <translation>--start 有 %1 个圆盘，--goal 却有 %2 个</translation>
    </message>
    <message>
        <source>length: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>first move: %1</source>
        <translation>第一步：%1</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>无法输出：%1</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>unexpected argument “%1”</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 须为 %2 至 %3 的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”</source>
        <translation>--%1 须为 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>“%1” has more than the %2 digits of --digits</source>
        <translation>“%1”超过了 --digits 指定的 %2 位</translation>
    </message>
    <message>
        <source>“%1” is not a digit in base %2</source>
        <translation>“%1”不是 %2 进制的数字</translation>
    </message>
    <message>
        <source>the number must have %1 to %2 digits</source>
        <translation>这个数须有 %1 至 %2 位</translation>
    </message>
    <message>
        <source>cycle: %1</source>
        <translation>循环：%1</translation>
    </message>
    <message>
        <source>that needs %1 classes of numbers, and the limit is %2: in base %3, up to %4 digits</source>
        <translation>这需要把数分成 %1 类，而上限是 %2 类：%3 进制最多 %4 位</translation>
    </message>
    <message>
        <source>steps	numbers</source>
        <translation>步数	个数</translation>
    </message>
    <message>
        <source>basin	cycle</source>
        <translation>个数	循环</translation>
    </message>
    <message>
        <source>--bind must be an IP address, not “%1”</source>
        <translation>--bind 须为 IP 地址，而不是“%1”</translation>
    </message>
    <message>
        <source>there is already a five through %1</source>
        <translation>经过 %1 已经连成五子</translation>
    </message>
    <message>
        <source>win: %1</source>
        <translation>必胜：%1</translation>
    </message>
    <message>
        <source>no-win: the search was exhausted</source>
        <translation>没有必胜：已搜索完毕</translation>
    </message>
    <message>
        <source>unknown: the search ran out of time or memory</source>
        <translation>未知：搜索的时间或内存用完了</translation>
    </message>
    <message>
        <source>“%1” is not a program</source>
        <translation>“%1”不是可运行的程序</translation>
    </message>
    <message>
        <source>--%1: “%2” is not KEY=VALUE</source>
        <translation>--%1：“%2”不是 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>%1: that game is already over</source>
        <translation>%1：这盘棋已经结束</translation>
    </message>
    <message>
        <source>%1 holds no openings</source>
        <translation>%1 里没有开局</translation>
    </message>
    <message>
        <source>Renju is played on a board of 15</source>
        <translation>连珠规则只能用 15 路棋盘</translation>
    </message>
    <message>
        <source>--sprt must be two rising leads in Elo, such as 0,30</source>
        <translation>--sprt 必须是从小到大的两个 Elo 分差，例如 0,30</translation>
    </message>
    <message>
        <source>%1 forfeits a game: %2</source>
        <translation>%1 被判负一局：%2</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>超时。</translation>
    </message>
    <message>
        <source>%1: moves %2, mean %3 ms, 99% within %4 ms, longest %5 ms, late %6, forfeits %7</source>
        <translation>%1：共 %2 手，平均 %3 毫秒，99% 在 %4 毫秒内，最长 %5 毫秒，超时 %6 手，判负 %7 局</translation>
    </message>
    <message>
        <source>sequential test: the lower lead fits (ratio %1)</source>
        <translation>序贯检验：符合较小的分差（似然比 %1）</translation>
    </message>
    <message>
        <source>sequential test: still open (ratio %1)</source>
        <translation>序贯检验：尚无结论（似然比 %1）</translation>
    </message>
    <message>
        <source>sequential test: the higher lead fits (ratio %1)</source>
        <translation>序贯检验：符合较大的分差（似然比 %1）</translation>
    </message>
    <message>
        <source>%1: “%2” is not a point on the board</source>
        <translation>%1：“%2”不是棋盘上的点</translation>
    </message>
    <message>
        <source>%1: there is already a stone on %2</source>
        <translation>%1：%2 上已经有棋子</translation>
    </message>
    <message>
        <source>cannot write %1: it would lose all its games but the first</source>
        <translation>无法写入 %1：那样会丢掉其中除第一局以外的所有对局</translation>
    </message>
    <message>
        <source>--rule %1 is for three pegs</source>
        <translation>--rule %1 只适用于三根柱子</translation>
    </message>
    <message>
        <source>%1 (minutes: %2, pages: %3)</source>
        <translation>%1（%2 分钟，%3 页）</translation>
    </message>
    <message>
        <source>there is no lesson “%1”; lesson list names them</source>
        <translation>没有课例“%1”；lesson list 会列出全部课例</translation>
    </message>
    <message>
        <source>--%1 must give A, B or C for each of 1 to %2 discs, not “%3”</source>
        <translation>--%1 须用 A、B、C 写出 1 至 %2 个圆盘各自的位置，而不是“%3”</translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation>对局已经结束</translation>
    </message>
    <message>
        <source>the point is taken</source>
        <translation>这个点上已经有棋子</translation>
    </message>
    <message>
        <source>the rule does not allow it</source>
        <translation>规则不允许这样下</translation>
    </message>
    <message>
        <source>move %1, %2, cannot be played: %3</source>
        <translation>第 %1 手 %2 不能下：%3</translation>
    </message>
    <message>
        <source>The class cannot be opened: %1.</source>
        <translation>无法开启课堂：%1。</translation>
    </message>
    <message>
        <source>The class cannot be saved: %1.</source>
        <translation>无法保存课堂：%1。</translation>
    </message>
    <message>
        <source>The text was read as %1. If names or moves are wrong, choose another with --encoding.</source>
        <translation>文字按 %1 读取。如果名字或着法不对，请用 --encoding 指定别的编码。</translation>
    </message>
    <message>
        <source>opening: %1</source>
        <translation>开局：%1</translation>
    </message>
    <message>
        <source>the file names no rule, so %1 is assumed</source>
        <translation>文件没有写明规则，按 %1 处理</translation>
    </message>
</context>
<context>
    <name>gomocup::EngineProcess</name>
    <message>
        <source>The engine could not be started: %1</source>
        <translation>引擎无法启动：%1</translation>
    </message>
    <message>
        <source>The engine crashed or quit.</source>
        <translation>引擎崩溃或自行退出了。</translation>
    </message>
    <message>
        <source>The engine did not answer in time, and was stopped.</source>
        <translation>引擎迟迟没有回应，已被停止。</translation>
    </message>
    <message>
        <source>The engine kept printing without a move, and was stopped.</source>
        <translation>引擎不停地输出却不落子，已被停止。</translation>
    </message>
    <message>
        <source>The engine reported an error: %1</source>
        <translation>引擎报告了错误：%1</translation>
    </message>
    <message>
        <source>The engine chose an illegal move, %1, and was stopped.</source>
        <translation>引擎下了不合规则的一手（%1），已被停止。</translation>
    </message>
</context>
<context>
    <name>gui::ActivityDialog</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation>不限主题</translation>
    </message>
    <message>
        <source>In each round, pupils meet someone new who has a like score.</source>
        <translation>每一轮都和积分相近、没交过手的同学对局。</translation>
    </message>
    <message>
        <source>Everyone meets everyone, so it suits a small group.</source>
        <translation>每两人都下一局，适合人少的小组。</translation>
    </message>
    <message>
        <source>Whoever is free is paired at once, until the time is up.</source>
        <translation>谁下完就给谁配对，直到时间结束。</translation>
    </message>
    <message>
        <source>Give no choices, or 2 to %1 of up to %2 characters each.</source>
        <translation>选项可以不填；要填就填 2 到 %1 个，每个最多 %2 个字。</translation>
    </message>
    <message>
        <source>With no choices, the right answer must be a number.</source>
        <translation>没有选项时，正确答案必须是一个数。</translation>
    </message>
    <message>
        <source>The right answer must be a letter from A to %1.</source>
        <translation>正确答案必须是 A 到 %1 中的一个字母。</translation>
    </message>
    <message>
        <source>Pupils are asked the page’s heading</source>
        <translation>学生看到的问题就是本页的标题</translation>
    </message>
</context>
<context>
    <name>gui::AlgebraView</name>
    <message>
        <source>The smallest number has them the other way round.</source>
        <translation>最小数的顺序正好相反。</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>最小数</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Call the digits a, b and c, from small to large.</source>
        <translation>把三个数字从小到大记作 a、b、c。</translation>
    </message>
    <message>
        <source>The largest number has c hundreds, b tens and a ones.</source>
        <translation>最大数由 c 个百、b 个十和 a 个一组成。</translation>
    </message>
    <message>
        <source>Subtract: the tens cancel, and the difference is 99 times (c − a).</source>
        <translation>两数相减，十位抵消，差是 (c − a) 的 99 倍。</translation>
    </message>
    <message>
        <source>c − a is 1 to 9 unless all digits are equal, so one step leaves only these numbers.</source>
        <translation>只要三个数字不全相同，c − a 就是 1 到 9，所以算一步后只可能是这几个数。</translation>
    </message>
</context>
<context>
    <name>gui::AnalysisPanel</name>
    <message>
        <source>%1 · %2% to win</source>
        <translation>%1 · 胜率 %2%</translation>
    </message>
    <message>
        <source>There is no move to make here. Step back to analyse.</source>
        <translation>这里已经无棋可下，请后退一步再分析。</translation>
    </message>
    <message>
        <source>Stop thinking</source>
        <translation>停止计算</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>继续计算</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>Step back to analyse.</source>
        <translation>退回一步即可分析。</translation>
    </message>
    <message>
        <source>Best moves for %1</source>
        <translation>%1的最佳着法</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1 %2 步胜</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已算完</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1k positions/s</source>
        <translation>%1 千局面/秒</translation>
    </message>
    <message>
        <source>%1 · wins in %2</source>
        <translation>%1 · %2 步胜</translation>
    </message>
    <message>
        <source>%1 · loses in %2</source>
        <translation>%1 · %2 步负</translation>
    </message>
    <message>
        <source>Win %1</source>
        <extracomment>On the board: this move wins in so many.</extracomment>
        <translation>胜 %1</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <extracomment>On the board: this move loses in so many.</extracomment>
        <translation>负 %1</translation>
    </message>
</context>
<context>
    <name>gui::AppearanceMenu</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Usual &amp;size</source>
        <translation>恢复原大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>高对比度(&amp;C)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
</context>
<context>
    <name>gui::AttractorTable</name>
    <message>
        <source>Numbers</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Fall into</source>
        <translation>最终落入</translation>
    </message>
</context>
<context>
    <name>gui::Banner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gui::CallStackView</name>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message numerus="yes">
        <source>%n more call(s)</source>
        <translation>
            <numerusform>下面还有 %n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack overflow!</source>
        <translation>栈溢出！</translation>
    </message>
</context>
<context>
    <name>gui::CallTreeView</name>
    <message>
        <source>The present call is on level %1.</source>
        <translation>当前调用在第 %1 层。</translation>
    </message>
</context>
<context>
    <name>gui::CardTable</name>
    <message>
        <source>number</source>
        <translation>原数</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>最小数</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差</translation>
    </message>
</context>
<context>
    <name>gui::CardWords</name>
    <message>
        <source>! in circles</source>
        <translation>! 在兜圈子</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ finished</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>choosing</source>
        <translation>正在选数</translation>
    </message>
    <message>
        <source>! a slip</source>
        <translation>! 出错了</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 答对了</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>! stuck on %1</source>
        <translation>! 卡在第 %1 题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>休息中</translation>
    </message>
    <message>
        <source>has a bye</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>! away: %1</source>
        <translation>! 已掉线：%1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>离线</translation>
    </message>
</context>
<context>
    <name>gui::CensusView</name>
    <message>
        <source>That needs %1 classes of numbers, and the limit is %2.</source>
        <translation>这需要把数分成 %1 类，而上限是 %2 类。</translation>
    </message>
    <message>
        <source>Count %1 digits</source>
        <translation>统计 %1 位数</translation>
    </message>
    <message>
        <source>The count was cancelled.</source>
        <translation>统计已取消。</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>重新统计</translation>
    </message>
    <message>
        <source>steps to a black hole or a cycle</source>
        <translation>进入黑洞或循环所需的步数</translation>
    </message>
    <message>
        <source>All %1 numbers of %2 digits in base %3, with leading zeros and repeated digits.</source>
        <translation>%3 进制的全部 %1 个 %2 位数，包括以 0 开头的和有重复数字的。</translation>
    </message>
    <message>
        <source>Base %1 has too few digits for %2 different ones.</source>
        <translation>%1 进制凑不出 %2 个互不相同的数字。</translation>
    </message>
    <message>
        <source>The %1 numbers of %2 digits in base %3 that have no leading zero and no digit twice.</source>
        <translation>%3 进制中首位不是 0、各位互不相同的 %1 个 %2 位数。</translation>
    </message>
    <message>
        <source>All %1 numbers from %2 to %3.</source>
        <translation>从 %2 到 %3，共 %1 个数。</translation>
    </message>
    <message>
        <source>The %1 numbers of %2 digits that are all different.</source>
        <translation>各位数字互不相同的 %2 位数，共 %1 个。</translation>
    </message>
</context>
<context>
    <name>gui::ChanceChart</name>
    <message>
        <source>Black %1% · White %2%</source>
        <translation>黑 %1% · 白 %2%</translation>
    </message>
    <message>
        <source>move</source>
        <translation>手数</translation>
    </message>
</context>
<context>
    <name>gui::ClassNotices</name>
    <message>
        <source>The class cannot be saved: %1. Pupils’ moves are refused until it can. Nothing that was confirmed is lost.</source>
        <translation>无法保存课堂：%1。恢复之前，学生的操作都会被拒绝。已确认的内容不会丢失。</translation>
    </message>
    <message>
        <source>Another device asks for %1’s place. The first one is still connected.</source>
        <translation>另一台设备想以“%1”的身份加入。原来的设备仍然在线。</translation>
    </message>
    <message>
        <source>Another device asks for %1’s place.</source>
        <translation>另一台设备想以“%1”的身份加入。</translation>
    </message>
    <message>
        <source>Let it in</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Eyes front: the pupils’ screens are covered.</source>
        <translation>请看前面：学生的屏幕已遮住。</translation>
    </message>
    <message>
        <source>Back to work</source>
        <translation>继续活动</translation>
    </message>
</context>
<context>
    <name>gui::ClassSession</name>
    <message>
        <source>Pupil %1</source>
        <translation>学生 %1</translation>
    </message>
</context>
<context>
    <name>gui::ClassTab</name>
    <message>
        <source>Class</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Earlier classes</source>
        <translation>以往课堂</translation>
    </message>
</context>
<context>
    <name>gui::ClassView</name>
    <message>
        <source>class-%1</source>
        <translation>课堂-%1</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Pupils are still in the class. Their work is saved.</source>
        <translation>还有学生在课堂里。他们的成果已保存。</translation>
    </message>
    <message>
        <source>End the class and quit</source>
        <translation>下课并退出</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>The class cannot be opened: %1</source>
        <translation>无法开启课堂：%1</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>隐藏名字</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名字</translation>
    </message>
    <message>
        <source>Back to work</source>
        <translation>继续活动</translation>
    </message>
    <message>
        <source>Eyes front</source>
        <translation>请看前面</translation>
    </message>
    <message>
        <source>Covers or uncovers every pupil’s screen (F8)</source>
        <translation>遮住或恢复所有学生的屏幕（F8）</translation>
    </message>
    <message>
        <source>Next activity…</source>
        <translation>下一个活动…</translation>
    </message>
    <message>
        <source>Start an activity…</source>
        <translation>开始活动…</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>加入方法</translation>
    </message>
    <message>
        <source>Close the door to newcomers</source>
        <translation>停止加入</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>重新开放加入</translation>
    </message>
    <message>
        <source>A pupil cannot get in…</source>
        <translation>有学生进不来…</translation>
    </message>
    <message>
        <source>Pair no more games</source>
        <translation>不再安排新对局</translation>
    </message>
    <message>
        <source>Put the activity away</source>
        <translation>收起当前活动</translation>
    </message>
    <message>
        <source>Show on the wall</source>
        <translation>在大屏上显示</translation>
    </message>
    <message>
        <source>Save the results as CSV…</source>
        <translation>把成绩保存为 CSV…</translation>
    </message>
    <message>
        <source>Save the games as SGF…</source>
        <translation>把对局保存为 SGF…</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>下课</translation>
    </message>
    <message>
        <source>The class has ended. It is kept under Earlier classes.</source>
        <translation>已下课。这个课堂保存在“以往课堂”里。</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>已加入的同学</translation>
    </message>
</context>
<context>
    <name>gui::ClassWords</name>
    <message>
        <source>The tournament is over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>It starts when two pupils are here</source>
        <translation>有两位同学加入就开始</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>The last games</source>
        <translation>最后几局</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) going on</source>
        <translation>
            <numerusform>%n 局进行中</numerusform>
        </translation>
    </message>
    <message>
        <source>the next games start in a moment</source>
        <translation>新的对局马上开始</translation>
    </message>
    <message numerus="yes">
        <source>Move %n disc(s) to peg C</source>
        <translation>
            <numerusform>把 %n 个圆盘移到 C 柱</numerusform>
        </translation>
    </message>
    <message>
        <source>Where does your %1-digit number end up?</source>
        <translation>你的 %1 位数最后会变成几？</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>一个问题</translation>
    </message>
    <message>
        <source>Gobang puzzles, level %1</source>
        <translation>五子棋习题，难度 %1</translation>
    </message>
    <message>
        <source>Gobang tournament: %1</source>
        <translation>五子棋比赛：%1</translation>
    </message>
    <message>
        <source>The class is open</source>
        <translation>课堂已开启</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>已加入的同学</translation>
    </message>
    <message>
        <source>Eyes front: the pupils’ screens are covered</source>
        <translation>请看前面：学生的屏幕已遮住</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) so far</source>
        <translation>
            <numerusform>已有 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>已作答：%1 / %2</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>已完成：%1 / %2</translation>
    </message>
    <message>
        <source>the fewest moves possible: %1</source>
        <translation>最少需要 %1 步</translation>
    </message>
    <message>
        <source>the right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>an earlier activity</source>
        <translation>之前的活动</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>连成五子</translation>
    </message>
    <message>
        <source>Block the threat</source>
        <translation>挡住威胁</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>找出防守</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四取胜</translation>
    </message>
    <message>
        <source>Win by fours and threes</source>
        <translation>冲四活三取胜</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>瑞士制</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>限时积分赛</translation>
    </message>
    <message>
        <source>%1 to play and win</source>
        <translation>%1先走，怎样取胜？</translation>
    </message>
    <message>
        <source>%1 to play and defend</source>
        <translation>%1先走，怎样防守？</translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters.</source>
        <translation>名字要有 1 到 %1 个字。</translation>
    </message>
    <message>
        <source>Another pupil has that name.</source>
        <translation>另一位学生已经用了这个名字。</translation>
    </message>
    <message>
        <source>That was not done, because it could not be saved.</source>
        <translation>无法保存，所以没有执行。</translation>
    </message>
    <message>
        <source>That was not done, because the class has moved on.</source>
        <translation>课堂的情况已经变了，所以没有执行。</translation>
    </message>
    <message>
        <source>Only this computer can reach %1. Connect it to the pupils’ network.</source>
        <translation>只有这台电脑能访问 %1。请把它连到学生所在的网络。</translation>
    </message>
    <message>
        <source>A browser has reached this computer. Check that pupils type the code %1.</source>
        <translation>已经有浏览器连到了这台电脑。请检查学生输入的课堂码是不是 %1。</translation>
    </message>
    <message>
        <source>Wi-Fi: pupils must be on this computer’s network, not on mobile data. A guest network often keeps devices apart; a phone’s hotspot does not.</source>
        <translation>Wi-Fi：学生要和这台电脑连同一个网络，不能用移动数据。访客网络常常会隔离设备，手机热点则不会。</translation>
    </message>
    <message>
        <source>Firewall: allow Trivium, or TCP port %1, on this network.</source>
        <translation>防火墙：请在这个网络上放行三趣，或放行 TCP 端口 %1。</translation>
    </message>
    <message>
        <source>Adapter: this computer has several addresses. Try “Another address”.</source>
        <translation>网卡：这台电脑有多个地址，请试试“换个地址”。</translation>
    </message>
    <message>
        <source>Adapter: check that this computer’s cable or Wi-Fi is the pupils’ one, and that no VPN is on.</source>
        <translation>网卡：请确认这台电脑的网线或 Wi-Fi 连的是学生的网络，并且没有开 VPN。</translation>
    </message>
    <message>
        <source>a tower</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>五子棋题目</translation>
    </message>
    <message>
        <source>a tournament</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1</translation>
    </message>
    <message>
        <source>tap a puzzle for its solution</source>
        <translation>点一道题看解法</translation>
    </message>
</context>
<context>
    <name>gui::CoachWords</name>
    <message>
        <source>I have an open three, and can make an open four next.</source>
        <translation>我有一个活三，下一手就能成活四。</translation>
    </message>
    <message>
        <source>You could have made five.</source>
        <translation>你本来可以连成五子。</translation>
    </message>
    <message>
        <source>I have a four, and can make five next.</source>
        <translation>我有一个冲四，下一手就能连成五子。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>想好了吗？</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>一步好棋</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>下在 %1 更好。</translation>
    </message>
    <message>
        <source>The game turned here</source>
        <translation>局势从这里变坏了</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这里</translation>
    </message>
    <message>
        <source>After %1’s answer, the coach finds no win.</source>
        <translation>%1防守之后，教练找不到取胜的办法。</translation>
    </message>
    <message>
        <source>Watch how %1 makes five.</source>
        <translation>看看%1是怎样连成五子的。</translation>
    </message>
    <message>
        <source>After %1’s answer, your fours and threes no longer win.</source>
        <translation>%1防守之后，你再冲四、做活三也不能取胜了。</translation>
    </message>
    <message>
        <source>Then %1 wins</source>
        <translation>这样%1就赢了</translation>
    </message>
    <message>
        <source>%1 can defend</source>
        <translation>%1防得住</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>连成五子</translation>
    </message>
    <message>
        <source>You have %1, and can win at once.</source>
        <translation>你是%1，一手就能赢。</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>挡住%1</translation>
    </message>
    <message>
        <source>You have %1. %2 is threatening to win.</source>
        <translation>你是%1。再不防守，%2就要赢了。</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四取胜</translation>
    </message>
    <message>
        <source>You have %1. Play on until you make five.</source>
        <translation>你是%1，下到五连为止。</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>连续进攻取胜</translation>
    </message>
    <message>
        <source>%1 could have made five</source>
        <translation>%1本来可以连成五子</translation>
    </message>
    <message>
        <source>One more stone in the outlined row would have won the game.</source>
        <translation>在圈出的这一排再下一子，就赢了。</translation>
    </message>
    <message>
        <source>%1’s four was not blocked</source>
        <translation>没有挡住%1的冲四</translation>
    </message>
    <message>
        <source>A four needs only one more stone to be five.</source>
        <translation>冲四只差一子就连成五子了。</translation>
    </message>
    <message>
        <source>%1’s open three was not stopped</source>
        <translation>没有挡住%1的活三</translation>
    </message>
    <message>
        <source>One more stone makes an open four, and that cannot be stopped.</source>
        <translation>再下一子就成活四，活四是挡不住的。</translation>
    </message>
    <message>
        <source>%1 had a short win</source>
        <translation>%1错过了取胜的机会</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced five in %n move(s).</source>
        <translation>
            <numerusform>%1本来 %n 手就一定能连成五子。</numerusform>
        </translation>
    </message>
    <message>
        <source>This let %1 win by force</source>
        <translation>这一手之后，%1必胜</translation>
    </message>
    <message>
        <source>%1 can now attack. %2</source>
        <translation>%1可以进攻了：%2</translation>
    </message>
    <message>
        <source>%1 does not make five.</source>
        <translation>下在 %1 连不成五子。</translation>
    </message>
    <message>
        <source>%1 makes no open four.</source>
        <translation>下在 %1 成不了活四。</translation>
    </message>
    <message>
        <source>%1 makes no four.</source>
        <translation>下在 %1 成不了冲四。</translation>
    </message>
    <message>
        <source>%1 makes no open three.</source>
        <translation>下在 %1 成不了活三。</translation>
    </message>
    <message>
        <source>%1 does not make two open twos.</source>
        <translation>下在 %1 成不了两个活二。</translation>
    </message>
    <message>
        <source>%1 does not make two threats.</source>
        <translation>下在 %1 不能同时形成两个威胁。</translation>
    </message>
    <message>
        <source>%1 prepares no win by fours.</source>
        <translation>下在 %1 之后，还不能连续冲四取胜。</translation>
    </message>
    <message>
        <source>%1 does not block the four.</source>
        <translation>下在 %1 挡不住冲四。</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 不是禁手。</translation>
    </message>
    <message>
        <source>%1 still has a four.</source>
        <translation>%1还差一子就连成五子。</translation>
    </message>
    <message>
        <source>%1 still has an open three.</source>
        <translation>%1的活三还在。</translation>
    </message>
    <message>
        <source>By now, the coach sees no way to save the game.</source>
        <translation>不过到这时，教练已经找不到能救这局棋的办法了。</translation>
    </message>
    <message>
        <source>Now it is %1’s turn.</source>
        <translation>这就轮到%1下了。</translation>
    </message>
    <message>
        <source>Win in two moves</source>
        <translation>两手取胜</translation>
    </message>
    <message>
        <source>That point is %1. Look again.</source>
        <translation>你点的是 %1，再找找看。</translation>
    </message>
    <message>
        <source>%1 blocks, but you could have won at once.</source>
        <translation>下在 %1 是挡住了，可你本来一手就能赢。</translation>
    </message>
    <message>
        <source>%1 is not quiet: it makes a four.</source>
        <translation>下在 %1 是冲四，不是做杀。</translation>
    </message>
    <message>
        <source>%1 is not quiet: it makes an open three.</source>
        <translation>下在 %1 是活三，不是做杀。</translation>
    </message>
    <message>
        <source>%1 does not stop the open three.</source>
        <translation>下在 %1 挡不住活三。</translation>
    </message>
    <message>
        <source>%1 stops the open three, but there is another way to win.</source>
        <translation>%1 挡住了活三，可对方还有别的赢法。</translation>
    </message>
</context>
<context>
    <name>gui::CodeWords</name>
    <message>
        <source>Steps to %1</source>
        <translation>变到 %1 的步数</translation>
    </message>
    <message>
        <source>If it is somewhere else on this computer, name it in File ▸ Settings. The other parts of Code work without it.</source>
        <translation>如果它装在这台电脑的别处，请在“文件 ▸ 设置”里指定。没有它，“代码”的其他部分照样能用。</translation>
    </message>
</context>
<context>
    <name>gui::CodingView</name>
    <message>
        <source>Whole programs</source>
        <translation>完整程序</translation>
    </message>
    <message>
        <source>Write and run</source>
        <translation>编写并运行</translation>
    </message>
    <message>
        <source>Judge homework</source>
        <translation>评测作业</translation>
    </message>
</context>
<context>
    <name>gui::CollectionDialog</name>
    <message>
        <source>Which game?</source>
        <translation>打开哪一局？</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>没有符合的对局。</translation>
    </message>
    <message>
        <source>%1 of %2 games. Tap a heading to sort.</source>
        <translation>共 %2 局，显示 %1 局。点表头可以排序。</translation>
    </message>
</context>
<context>
    <name>gui::CollectionTable</name>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白胜</translation>
    </message>
</context>
<context>
    <name>gui::CompareLanes</name>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
    </message>
    <message>
        <source>Route on the left</source>
        <translation>左边的走法</translation>
    </message>
    <message>
        <source>Route on the right</source>
        <translation>右边的走法</translation>
    </message>
    <message>
        <source>Two routes, move by move. Where do they part?</source>
        <translation>一步一步比较两种走法，它们在哪里分岔？</translation>
    </message>
    <message>
        <source>The two routes are the same.</source>
        <translation>两种走法完全一样。</translation>
    </message>
    <message>
        <source>So far they are the same.</source>
        <translation>到这里为止，两边一样。</translation>
    </message>
    <message>
        <source>One route stops after move %1, and the other goes on.</source>
        <translation>一边走完第 %1 步就停了，另一边还在继续。</translation>
    </message>
    <message>
        <source>disc %1 to %2</source>
        <translation>%1 号去 %2</translation>
    </message>
    <message>
        <source>They part at move %1: %2 on the left, %3 on the right.</source>
        <translation>从第 %1 步开始不同：左边 %2，右边 %3。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>已走 %1 步</translation>
    </message>
    <message>
        <source>They parted at move %1. The left took %2 moves, and the right %3.</source>
        <translation>从第 %1 步开始不同。左边用了 %2 步，右边用了 %3 步。</translation>
    </message>
</context>
<context>
    <name>gui::Consent</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>仍然运行</translation>
    </message>
</context>
<context>
    <name>gui::DiagramDialog</name>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>The diagram is copied.</source>
        <translation>棋图已复制。</translation>
    </message>
</context>
<context>
    <name>gui::DiscoverView</name>
    <message>
        <source>Type the guess as a whole number.</source>
        <translation>请输入一个整数。</translation>
    </message>
    <message>
        <source>discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Guess, or tap a question mark.</source>
        <translation>猜一猜，或点问号看答案。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too few for %n disc(s). Guess again!</source>
        <translation>
            <numerusform>%n 个圆盘，%1 步不够。再猜猜！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n disc(s), fewer than %1 will do. Guess again!</source>
        <translation>
            <numerusform>%n 个圆盘，用不了 %1 步。再猜猜！</numerusform>
        </translation>
    </message>
    <message>
        <source>The last bar is %1 times as tall as the chart.</source>
        <translation>最后一条有整张图的 %1 倍那么高。</translation>
    </message>
</context>
<context>
    <name>gui::DiscoverWords</name>
    <message numerus="yes">
        <source>What is the fewest number of moves for %n disc(s)?</source>
        <translation>
            <numerusform>%n 个圆盘，最少要走几步？</numerusform>
        </translation>
    </message>
    <message>
        <source>How does each number follow from the one before it?</source>
        <translation>每个数和它前面的数有什么关系？</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Discs n</source>
        <translation>圆盘数 n</translation>
    </message>
    <message>
        <source>Moves T(n)</source>
        <translation>最少步数 T(n)</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Each tower costs twice the one before, plus one.</source>
        <translation>每多一个圆盘，步数就是原来的 2 倍再加 1。</translation>
    </message>
    <message>
        <source>Why? Think of any tower as its largest disc, with a smaller tower on top.</source>
        <translation>为什么呢？把一座塔看成两部分：最大的圆盘，和它上面的小塔。</translation>
    </message>
    <message>
        <source>The largest disc is stuck until the smaller tower has moved aside.</source>
        <translation>先得把小塔挪到一旁，最大的圆盘才能动。</translation>
    </message>
    <message>
        <source>Now the largest disc takes one move.</source>
        <translation>再用一步移动最大的圆盘。</translation>
    </message>
    <message>
        <source>The smaller tower moves a second time, back on top.</source>
        <translation>最后把小塔再搬一次，放到最大的圆盘上。</translation>
    </message>
    <message>
        <source>Add one to each number, and they simply double. Does that go on for ever?</source>
        <translation>每个数都加上 1，就成了不断翻倍。会一直这样吗？</translation>
    </message>
    <message>
        <source>A proof by induction. First, the formula is true for one disc.</source>
        <translation>用数学归纳法证明。首先，只有一个圆盘时公式成立。</translation>
    </message>
    <message>
        <source>Suppose that it is true for k discs, and put one more disc underneath.</source>
        <translation>假设 k 个圆盘时公式成立，再在最下面加一个圆盘。</translation>
    </message>
    <message>
        <source>The k discs move aside, at the cost that we supposed.</source>
        <translation>把 k 个圆盘挪到一旁，步数由归纳假设得出。</translation>
    </message>
    <message>
        <source>The k discs move back. So the formula is true for k + 1 discs too.</source>
        <translation>再把 k 个圆盘搬回来。可见 k + 1 个圆盘时公式也成立。</translation>
    </message>
    <message>
        <source>True for 1, so true for 2, so true for 3: it is true for every tower.</source>
        <translation>对 1 成立，就对 2 成立，也就对 3 成立……所以对任何一座塔都成立。</translation>
    </message>
    <message>
        <source>The smaller tower moves twice, and the largest disc once.</source>
        <translation>小塔移两次，最大的圆盘移一次。</translation>
    </message>
    <message>
        <source>The smaller tower moves three times, and the largest disc twice.</source>
        <translation>小塔移三次，最大的圆盘移两次。</translation>
    </message>
    <message numerus="yes">
        <source>%n discs. What has to happen before the largest can move?</source>
        <translation>
            <numerusform>%n 个圆盘，要移动最大的，得先做什么？</numerusform>
        </translation>
    </message>
    <message>
        <source>First the smaller tower moves out of the way.</source>
        <translation>先把上面的小塔移开。</translation>
    </message>
    <message>
        <source>So %1 discs take %2 moves.</source>
        <translation>所以 %1 个圆盘最少要 %2 步。</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s), where must disc 1 go first?</source>
        <translation>
            <numerusform>%n 个圆盘时，1 号要先去哪里？</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you see a rule?</source>
        <translation>你发现了什么规律？</translation>
    </message>
    <message>
        <source>With an odd number, go to the target first. With an even number, go to the spare peg.</source>
        <translation>圆盘是单数个，先去目标柱；是双数个，先去辅助柱。</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s), disc 1 goes to %1 first.</source>
        <translation>
            <numerusform>%n 个圆盘时，1 号先去 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::EarlierClassesModel</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activity(s)</source>
        <translation>
            <numerusform>%n 个活动</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::EarlierClassesView</name>
    <message>
        <source>Another class is open.</source>
        <translation>另一个课堂正开着。</translation>
    </message>
    <message>
        <source>End it, and reopen this one</source>
        <translation>结束它，开启这一个</translation>
    </message>
    <message>
        <source>The class cannot be opened: %1</source>
        <translation>无法开启课堂：%1</translation>
    </message>
    <message>
        <source>The class was not deleted: %1</source>
        <translation>课堂没有删除：%1</translation>
    </message>
    <message>
        <source>Delete the class of %1 for good, with its names and results?</source>
        <translation>要永久删除 %1 的课堂，连同其中的名字和成绩吗？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gui::EditorView</name>
    <message>
        <source>With words</source>
        <translation>文字页</translation>
    </message>
    <message>
        <source>With a photograph…</source>
        <translation>照片页…</translation>
    </message>
    <message>
        <source>With a live view…</source>
        <translation>互动画面页…</translation>
    </message>
    <message>
        <source>A copy of this page</source>
        <translation>复制这一页</translation>
    </message>
    <message>
        <source>Words only</source>
        <translation>只要文字</translation>
    </message>
    <message>
        <source>Use this picture as the cover</source>
        <translation>把这张图设为封面</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 pages.</source>
        <translation>一个课例最多 %1 页。</translation>
    </message>
    <message>
        <source>A lesson needs at least one page to show.</source>
        <translation>课例至少要有一页不隐藏的页面。</translation>
    </message>
    <message>
        <source>A picture may have at most %1 MB, and all of a lesson’s pictures %2 MB.</source>
        <translation>每张图片最大 %1 MB，一个课例的图片合计最大 %2 MB。</translation>
    </message>
    <message>
        <source>That is too long. A heading may have %1 characters, a text %2, and notes %3.</source>
        <translation>太长了。标题最多 %1 个字，正文最多 %2 个字，备注最多 %3 个字。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>The lesson is not saved: %1. Trivium keeps trying.</source>
        <translation>课例还没有保存：%1。三趣会继续尝试。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Choose a task or a question…</source>
        <translation>选择任务或问题…</translation>
    </message>
    <message>
        <source>Nothing for the class</source>
        <translation>不给学生任务</translation>
    </message>
    <message>
        <source>For the class: %1</source>
        <translation>课堂任务：%1</translation>
    </message>
    <message>
        <source>For the class: nothing</source>
        <translation>课堂任务：无</translation>
    </message>
</context>
<context>
    <name>gui::EncodingWords</name>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄文</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>爱沙尼亚文</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字编码</translation>
    </message>
    <message>
        <source>The language of the file’s names and comments</source>
        <translation>文件中名字和注释所用的语言</translation>
    </message>
</context>
<context>
    <name>gui::ExplorerPanel</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>List of %1 games</source>
        <translation>对局列表（%1 局）</translation>
    </message>
    <message>
        <source>None of them has this position.</source>
        <translation>没有对局出现过这个局面。</translation>
    </message>
    <message numerus="yes">
        <source>This position is in %Ln game(s).</source>
        <translation>
            <numerusform>有 %n 局出现过这个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2%</source>
        <translation>%1得分率 %2%</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>没有结果</translation>
    </message>
</context>
<context>
    <name>gui::Export</name>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>gui::Files</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>%1 没有保存成功：%2</translation>
    </message>
</context>
<context>
    <name>gui::FillFunctionView</name>
    <message>
        <source>Press Play to run it as written, or tap a blank to change it.</source>
        <translation>点“播放”运行你填的程序，或者点一个空来修改。</translation>
    </message>
    <message>
        <source>When is the problem small enough? Tap the test for the base case.</source>
        <translation>问题小到什么时候就不必再分？点选递归边界的条件。</translation>
    </message>
    <message>
        <source>What is there to do in the base case?</source>
        <translation>到了递归边界，要做什么？</translation>
    </message>
    <message>
        <source>How many discs does this call carry?</source>
        <translation>这次调用要搬几个圆盘？</translation>
    </message>
    <message>
        <source>Which peg does this call take them from?</source>
        <translation>这次调用从哪根柱子搬走它们？</translation>
    </message>
    <message>
        <source>Which peg does this call carry them to?</source>
        <translation>这次调用把它们搬到哪根柱子？</translation>
    </message>
    <message>
        <source>Which peg may this call use on the way?</source>
        <translation>这次调用可以借助哪根柱子？</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1 开始执行。</translation>
    </message>
    <message>
        <source>No disc moves.</source>
        <translation>没有圆盘移动。</translation>
    </message>
    <message>
        <source>Disc %1 moves from %2 to %3.</source>
        <translation>%1 号圆盘从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 makes a call.</source>
        <translation>%1 发起一次调用。</translation>
    </message>
    <message>
        <source>%1 is done, and returns.</source>
        <translation>%1 执行完毕，返回。</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>去修改</translation>
    </message>
    <message>
        <source>Line %1 has an empty blank, so it cannot run.</source>
        <translation>第 %1 行还有空没填，无法运行。</translation>
    </message>
    <message numerus="yes">
        <source>It works for %n disc(s). But does it always?</source>
        <translation>
            <numerusform>%n 个圆盘时是对的。可它总是对的吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n disc(s)</source>
        <translation>
            <numerusform>试试 %n 个圆盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right! The tower is on C after %n move(s), the fewest possible.</source>
        <translation>
            <numerusform>答对了！整座塔移到了 C，用了 %n 步，正是最少步数。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack overflows: the calls never reach a base case.</source>
        <translation>栈溢出了：调用一直到不了递归边界。</translation>
    </message>
    <message>
        <source>This move is illegal. %1</source>
        <translation>这一步违规。%1</translation>
    </message>
    <message>
        <source>It ends with discs on the wrong peg.</source>
        <translation>运行结束了，但有圆盘停在错误的柱子上。</translation>
    </message>
    <message>
        <source>Look at the call %1, which line %2 made.</source>
        <translation>请看第 %2 行发起的调用 %1。</translation>
    </message>
    <message>
        <source>Look at the base case.</source>
        <translation>请检查递归边界。</translation>
    </message>
    <message>
        <source>n is %1. The test is true, so this is the base case.</source>
        <translation>n 是 %1，条件成立，到了递归边界。</translation>
    </message>
    <message>
        <source>n is %1. The test is false, so the call goes on.</source>
        <translation>n 是 %1，条件不成立，继续往下执行。</translation>
    </message>
</context>
<context>
    <name>gui::FillProgramView</name>
    <message>
        <source>Press Play to run it as written, or tap a blank to change it.</source>
        <translation>点“播放”运行你填的程序，或者点一个空来修改。</translation>
    </message>
    <message>
        <source>Where does the count of steps start? Tap your answer below.</source>
        <translation>步数从几开始数？在下面点选答案。</translation>
    </message>
    <message>
        <source>For how long does the loop go round?</source>
        <translation>什么条件下继续循环？</translation>
    </message>
    <message>
        <source>Which of these is the hundreds digit of n?</source>
        <translation>哪一个是 n 的百位数字？</translation>
    </message>
    <message>
        <source>Which is its tens digit?</source>
        <translation>哪一个是十位数字？</translation>
    </message>
    <message>
        <source>Which is its ones digit?</source>
        <translation>哪一个是个位数字？</translation>
    </message>
    <message>
        <source>How is a step counted?</source>
        <translation>每算一步，怎样计数？</translation>
    </message>
    <message>
        <source>The swaps must leave a ≤ b ≤ c. Which two does this one compare?</source>
        <translation>交换完要使 a ≤ b ≤ c。这一次比较哪两个？</translation>
    </message>
    <message>
        <source>The loop tests n, which is %1.</source>
        <translation>检查循环条件，此时 n 是 %1。</translation>
    </message>
    <message>
        <source>n is taken apart.</source>
        <translation>把 n 拆开。</translation>
    </message>
    <message>
        <source>The test is false, so nothing is swapped.</source>
        <translation>条件不成立，不交换。</translation>
    </message>
    <message>
        <source>The test is true, so the two are swapped.</source>
        <translation>条件成立，交换这两个数。</translation>
    </message>
    <message>
        <source>high should be the largest number that the digits make.</source>
        <translation>high 应当是这些数字能排出的最大的数。</translation>
    </message>
    <message>
        <source>low should be the smallest.</source>
        <translation>low 应当是最小的数。</translation>
    </message>
    <message>
        <source>The difference is the next n.</source>
        <translation>两数的差就是新的 n。</translation>
    </message>
    <message>
        <source>steps is now %1.</source>
        <translation>steps 现在是 %1。</translation>
    </message>
    <message>
        <source>The count is printed.</source>
        <translation>输出步数。</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>去修改</translation>
    </message>
    <message>
        <source>Line %1 has an empty blank, so it cannot run.</source>
        <translation>第 %1 行还有空没填，无法运行。</translation>
    </message>
    <message>
        <source>%1 never reaches 495, since its digits are all equal.</source>
        <translation>%1 的各位数字都相同，永远到不了 495。</translation>
    </message>
    <message>
        <source>Right! It prints %1, and is right for all 648 inputs.</source>
        <translation>答对了！程序输出 %1，全部 648 个输入也都正确。</translation>
    </message>
    <message numerus="yes">
        <source>It prints %1, which is right. But it fails for %n of the 648 inputs.</source>
        <translation>
            <numerusform>程序输出 %1，答案正确。可是 648 个输入中有 %n 个会出错。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试 %1</translation>
    </message>
    <message>
        <source>It prints %1, but the right count is %2.</source>
        <translation>程序输出 %1，正确答案却是 %2。</translation>
    </message>
    <message>
        <source>n comes back to %1, so the loop never ends.</source>
        <translation>n 又回到 %1，程序陷入死循环。</translation>
    </message>
    <message>
        <source>The number is read.</source>
        <translation>读入这个数。</translation>
    </message>
    <message>
        <source>Look at where the count starts.</source>
        <translation>请检查步数的初值。</translation>
    </message>
    <message>
        <source>Look at the loop’s condition.</source>
        <translation>请检查循环条件。</translation>
    </message>
    <message>
        <source>a, b and c are not the three digits of n.</source>
        <translation>a、b、c 不是 n 的三个数字。</translation>
    </message>
    <message>
        <source>The swaps do not always leave a ≤ b ≤ c.</source>
        <translation>这些交换不能保证 a ≤ b ≤ c。</translation>
    </message>
    <message>
        <source>Look at how a step is counted.</source>
        <translation>请检查计数的方法。</translation>
    </message>
    <message>
        <source>n has grown to %1, far from three digits.</source>
        <translation>n 已经变成 %1，早就不是三位数了。</translation>
    </message>
</context>
<context>
    <name>gui::FlowView</name>
    <message>
        <source>The wall is empty.</source>
        <translation>还没有数。</translation>
    </message>
</context>
<context>
    <name>gui::FlowchartView</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>move disc 1</source>
        <translation>移动 1 号盘</translation>
    </message>
    <message>
        <source>return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>move disc n</source>
        <translation>移动 n 号盘</translation>
    </message>
</context>
<context>
    <name>gui::GalleryModel</name>
    <message>
        <source>Untitled lesson</source>
        <translation>未命名课例</translation>
    </message>
</context>
<context>
    <name>gui::GalleryView</name>
    <message>
        <source>New lesson</source>
        <translation>新建课例</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1（我的副本）</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>无法删除“%1”。</translation>
    </message>
    <message>
        <source>Go on from page %1</source>
        <translation>从第 %1 页继续</translation>
    </message>
    <message>
        <source>Teach from the start</source>
        <translation>从头上课</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Copy and edit</source>
        <translation>复制并编辑</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>这个文件已损坏。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <comment>a date and time</comment>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Yours, changed %1</source>
        <translation>我的课例，修改于 %1</translation>
    </message>
</context>
<context>
    <name>gui::GameCard</name>
    <message>
        <source>This game cannot be opened</source>
        <translation>这局棋打不开</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
</context>
<context>
    <name>gui::GameChooser</name>
    <message>
        <source>Your games</source>
        <translation>我的对局</translation>
    </message>
    <message numerus="yes">
        <source>The game is deleted. It can be brought back for %n day(s).</source>
        <translation>
            <numerusform>对局已删除，%n 天内可以恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>对局已恢复。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找……</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept by itself.</source>
        <translation>还没有对局。你下的每一局都会自动保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>共 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>共 %n 局，找到 %1 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No game has all of those words.</source>
        <translation>没有找到符合条件的对局。</translation>
    </message>
</context>
<context>
    <name>gui::GobangTab</name>
    <message>
        <source>The text</source>
        <translation>这段文字</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>人机对弈</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>局域网对弈</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Your network game ended while you were away. %1</source>
        <translation>你不在的时候，联网对局已经结束。%1</translation>
    </message>
    <message>
        <source>Show the game</source>
        <translation>查看这一局</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学棋</translation>
    </message>
    <message>
        <source>Games (*.sgf *.psq *.lib *.pos *.rif *.sav *.txt)</source>
        <translation>棋谱 (*.sgf *.psq *.lib *.pos *.rif *.sav *.txt)</translation>
    </message>
    <message>
        <source>This record names no rule, so Freestyle is assumed.</source>
        <translation>这份棋谱没有写明规则，暂按无禁手处理。</translation>
    </message>
    <message>
        <source>Its text was read as %1; the wrong encoding can lose a move.</source>
        <translation>文字按 %1 读取；编码不对可能会漏掉着法。</translation>
    </message>
    <message>
        <source>Another encoding…</source>
        <translation>换一种编码…</translation>
    </message>
</context>
<context>
    <name>gui::GobangView</name>
    <message>
        <source>Piskvork (*.psq)</source>
        <translation>Piskvork 棋谱 (*.psq)</translation>
    </message>
    <message>
        <source>List of moves (*.txt)</source>
        <translation>着法文本 (*.txt)</translation>
    </message>
    <message>
        <source>Picture of the board (*.png)</source>
        <translation>棋盘图片 (*.png)</translation>
    </message>
    <message>
        <source>The moves are copied.</source>
        <translation>着法已复制。</translation>
    </message>
    <message>
        <source>Saved %1, without %2. Only SGF keeps everything.</source>
        <translation>已保存 %1，但不含%2。只有 SGF 能保存全部内容。</translation>
    </message>
    <message numerus="yes">
        <source>Saved in %1, which keeps its %n other game(s).</source>
        <translation>
            <numerusform>已存入 %1，其中另外 %n 局保持不变。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::GobangWords</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>无禁手（长连不胜）</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手（连珠）</translation>
    </message>
    <message>
        <source>Five or more in a row wins.</source>
        <translation>横、竖、斜任一方向连成五子或更多就赢。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins; six does not count.</source>
        <translation>恰好连成五子才获胜，长连不算。</translation>
    </message>
    <message>
        <source>As in clubs: Black needs exactly five, and may not make two threes, two fours or six.</source>
        <translation>比赛规则：黑方须恰好连五，且有三三、四四、长连禁手。</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 分钟 + %2 秒</translation>
    </message>
    <message>
        <source>A draw: the board is full.</source>
        <translation>棋盘已下满，和棋。</translation>
    </message>
    <message>
        <source>A draw: both sides passed.</source>
        <translation>双方都停了一手，和棋。</translation>
    </message>
    <message>
        <source>A draw by agreement.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>White wins: Black played on a forbidden point.</source>
        <translation>黑方下出禁手，白方获胜。</translation>
    </message>
    <message>
        <source>%1 wins: %2 resigned.</source>
        <translation>%2认输，%1获胜。</translation>
    </message>
    <message>
        <source>%1 wins: %2 left the table.</source>
        <translation>%2离开了棋桌，%1获胜。</translation>
    </message>
    <message>
        <source>%1 wins: %2 ran out of time.</source>
        <translation>%2超时，%1获胜。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>和棋。</translation>
    </message>
    <message>
        <source>The game changed just then. Look again, and try once more.</source>
        <translation>局面刚刚变了，请看清后再试一次。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>That point is not on the board.</source>
        <translation>这个点不在棋盘上。</translation>
    </message>
    <message>
        <source>There is already a stone on that point.</source>
        <translation>这个点上已经有棋子了。</translation>
    </message>
    <message>
        <source>The rule does not allow that move.</source>
        <translation>规则不允许这样下。</translation>
    </message>
    <message>
        <source>The opening has to be finished first.</source>
        <translation>请先完成开局。</translation>
    </message>
    <message>
        <source>A game cannot be played with those rules.</source>
        <translation>无法按这样的规则对局。</translation>
    </message>
    <message>
        <source>A game is already being played.</source>
        <translation>对局正在进行中。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>没有可以悔的棋。</translation>
    </message>
    <message>
        <source>Answer the other side’s offer first.</source>
        <translation>请先答复对方的请求。</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>还没有人加入。</translation>
    </message>
    <message>
        <source>Black may not play there: it would make six or more in a row.</source>
        <translation>长连禁手：黑方下在这里会连成六子或更多。</translation>
    </message>
    <message>
        <source>Black may not play there: it would make two fours at once.</source>
        <translation>四四禁手：黑方下在这里会同时形成两个四。</translation>
    </message>
    <message>
        <source>Black may not play there: it would make two open threes at once.</source>
        <translation>三三禁手：黑方下在这里会同时形成两个活三。</translation>
    </message>
    <message>
        <source>Aiming at %1.</source>
        <translation>光标在 %1。</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>最后一手：%1。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1的棋子：%2。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘上还没有棋子。</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>还没有落子。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3 %4.</source>
        <translation>第 %1 手（共 %2 手）：%3 %4。</translation>
    </message>
    <message>
        <source>Whole game, SGF (*.sgf)</source>
        <translation>完整棋谱 SGF (*.sgf)</translation>
    </message>
    <message>
        <source>%1 wins with %2 in a row!</source>
        <translation>%1连成%2子，获胜！</translation>
    </message>
    <message>
        <source>%1 made %2 in a row.</source>
        <translation>%1连成了%2子。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已下满。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>双方都停了一手。</translation>
    </message>
    <message>
        <source>Both sides agreed to it.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>Black played on a forbidden point.</source>
        <translation>黑方下出了禁手。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>%1 left the table.</source>
        <translation>%1离开了棋桌。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>七</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>九</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>溪月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疏星</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>花月</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>雨月</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Shōgetsu</source>
        <translation>松月</translation>
    </message>
    <message>
        <source>Kyūgetsu</source>
        <translation>丘月</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>瑞星</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>山月</translation>
    </message>
    <message>
        <source>Yūsei</source>
        <translation>游星</translation>
    </message>
    <message>
        <source>Chōsei</source>
        <translation>长星</translation>
    </message>
    <message>
        <source>Kyōgetsu</source>
        <translation>峡月</translation>
    </message>
    <message>
        <source>Kōsei</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>水月</translation>
    </message>
    <message>
        <source>Ryūsei</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>云月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>岚月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>银月</translation>
    </message>
    <message>
        <source>Myōjō</source>
        <translation>明星</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>斜月</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>名月</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口规则</translation>
    </message>
    <message>
        <source>The first stone goes on the centre, the second in the central 3×3 and the third in the central 5×5. Tap one of the rings.</source>
        <translation>第一子下在天元，第二子下在中央 3×3 之内，第三子下在中央 5×5 之内。请点一个圆圈。</translation>
    </message>
    <message>
        <source>That number of fifth moves is not allowed.</source>
        <translation>打点数不在允许的范围内。</translation>
    </message>
    <message>
        <source>By symmetry, that fifth move is on offer already.</source>
        <translation>这个点与已有的打点对称。</translation>
    </message>
    <message>
        <source>That point was not offered. Tap one of the letters.</source>
        <translation>那里不是打点，请点一个字母。</translation>
    </message>
    <message>
        <source>The other computer has an older Trivium, without the Yamaguchi opening. Offer a game without it, or update that computer.</source>
        <translation>对方电脑上的三趣版本较旧，没有山口规则。请改用其他开局，或者更新那台电脑上的三趣。</translation>
    </message>
</context>
<context>
    <name>gui::HandCards</name>
    <message>
        <source>%1 again! It can never get out.</source>
        <translation>又是 %1！再也出不来了。</translation>
    </message>
    <message>
        <source>Right, it is %1. From here it goes round for ever.</source>
        <translation>对了，是 %1。从这里起会一直转圈。</translation>
    </message>
    <message>
        <source>Right, it is %1. Tap to go on with it.</source>
        <translation>对了，是 %1。点一下，用它接着算。</translation>
    </message>
    <message>
        <source>Subtract, column by column, starting with the ones.</source>
        <translation>从个位起，一位一位地减。</translation>
    </message>
    <message>
        <source>Lay the cards out as the largest number. Tap or drag them.</source>
        <translation>点一点或拖一拖，把卡片摆成最大的数。</translation>
    </message>
    <message>
        <source>Now lay them out as the smallest number.</source>
        <translation>再把它们摆成最小的数。</translation>
    </message>
    <message>
        <source>There is no card %1 left.</source>
        <translation>剩下的卡片里没有 %1。</translation>
    </message>
    <message>
        <source>Not %1 here. A larger card is left.</source>
        <translation>这里不该放 %1，还有更大的卡片。</translation>
    </message>
    <message>
        <source>Not %1 here. A smaller card is left.</source>
        <translation>这里不该放 %1，还有更小的卡片。</translation>
    </message>
    <message>
        <source>This column is %1 − %2, not %2 − %1. Borrow one from the left.</source>
        <translation>这一位是 %1 − %2，不是 %2 − %1。不够减，要从前一位退 1。</translation>
    </message>
    <message>
        <source>Mind the dot: this %1 has lent one to its right.</source>
        <translation>注意退位点：这一位的 %1 已经退了 1。</translation>
    </message>
    <message>
        <source>Not %1. Work the marked column out again.</source>
        <translation>不是 %1。把标出的这一位再算一遍。</translation>
    </message>
    <message>
        <source>Right, it is %1.</source>
        <translation>对了，是 %1。</translation>
    </message>
</context>
<context>
    <name>gui::HandOutBar</name>
    <message>
        <source>Back to the page</source>
        <translation>回到本页</translation>
    </message>
    <message>
        <source>The class’s work</source>
        <translation>全班进展</translation>
    </message>
    <message>
        <source>Hand to the class</source>
        <translation>发给全班</translation>
    </message>
    <message>
        <source>Back to work</source>
        <translation>继续活动</translation>
    </message>
    <message>
        <source>Eyes front</source>
        <translation>请看前面</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>加入方法</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>隐藏名字</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名字</translation>
    </message>
    <message>
        <source>Hand it out afresh</source>
        <translation>重新发给全班</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>gui::HanoiCodeView</name>
    <message>
        <source>Fill in the function</source>
        <translation>函数填空</translation>
    </message>
    <message>
        <source>Check an output</source>
        <translation>检查输出</translation>
    </message>
    <message>
        <source>Moves printed: %1</source>
        <translation>已输出 %1 步</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
</context>
<context>
    <name>gui::HanoiTab</name>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>动手玩</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>找规律</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>gui::HanoiWords</name>
    <message>
        <source>Move the tower from %1 to %2, one disc at a time, and never put a disc on a smaller one.</source>
        <translation>把塔从 %1 柱搬到 %2 柱：每次只移一个圆盘，大盘不能压在小盘上。</translation>
    </message>
    <message>
        <source>The tower stands on %1.</source>
        <translation>整座塔已经搬到 %1 柱。</translation>
    </message>
    <message numerus="yes">
        <source>① Move the %n smaller disc(s) aside, from %1 to %2.</source>
        <translation>
            <numerusform>① 先把上面 %n 个小盘从 %1 柱挪到 %2 柱。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>② Move the %n largest disc(s) from %1 to %2.</source>
        <translation>
            <numerusform>② 再把最大的 %n 个圆盘从 %1 柱移到 %2 柱。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>③ Move the %n smaller disc(s) back on top, from %1 to %2.</source>
        <translation>
            <numerusform>③ 最后把 %n 个小盘从 %1 柱搬到 %2 柱，放回上面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 hundred million years</source>
        <translation>%1 亿年</translation>
    </message>
    <message>
        <source>%1 billion years</source>
        <translation>%1 × 十亿年</translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 has to carry %n disc(s) from %2 to %3.</source>
        <translation>
            <numerusform>%1 号僧人要把 %n 个圆盘从 %2 柱搬到 %3 柱。</numerusform>
        </translation>
    </message>
    <message>
        <source>The base case: one disc needs no helper, so the asking stops here.</source>
        <translation>递归边界：一个圆盘不用请人帮忙，递归到这里为止。</translation>
    </message>
    <message>
        <source>%1 discs are too many for one move, so monk %1 makes the problem smaller: %1 becomes %2.</source>
        <translation>%1 个圆盘一步搬不完，于是 %1 号僧人把问题变小：规模从 %1 变成 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 asks monk %2 to carry %n disc(s) from %3 to %4.</source>
        <translation>
            <numerusform>%1 号僧人请 %2 号僧人把 %n 个圆盘从 %3 柱搬到 %4 柱。</numerusform>
        </translation>
    </message>
    <message>
        <source>Monk %1 moves disc %1 himself, from %2 to %3.</source>
        <translation>%1 号僧人亲手把 %1 号盘从 %2 柱移到 %3 柱。</translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 asks monk %2 again, to carry %n disc(s) from %3 to %4.</source>
        <translation>
            <numerusform>%1 号僧人再请 %2 号僧人把 %n 个圆盘从 %3 柱搬到 %4 柱。</numerusform>
        </translation>
    </message>
    <message>
        <source>Monk %1 is done: the whole tower stands on %2.</source>
        <translation>%1 号僧人完成了任务：整座塔已在 %2 柱上。</translation>
    </message>
    <message>
        <source>Monk %1 is done, and reports back to monk %2.</source>
        <translation>%1 号僧人完成了任务，回去向 %2 号僧人交差。</translation>
    </message>
    <message>
        <source>Only the top disc of a peg can move.</source>
        <translation>每次只能移动柱子最上面的圆盘。</translation>
    </message>
    <message>
        <source>A disc may never lie on a smaller one.</source>
        <translation>大圆盘不能放在小圆盘上面。</translation>
    </message>
    <message>
        <source>Peg %1 is empty.</source>
        <translation>%1 柱是空的。</translation>
    </message>
    <message>
        <source>Peg %1, from the bottom: %2.</source>
        <translation>%1 柱从下到上：%2。</translation>
    </message>
    <message>
        <source>A legend tells of temple monks who move %1 golden discs. When they finish, the world ends.</source>
        <translation>传说神庙里的僧人在搬 %1 个金盘，搬完之日就是世界末日。</translation>
    </message>
    <message>
        <source>Move the tower from %1 to %2. %3</source>
        <translation>把塔从 %1 移到 %2。%3</translation>
    </message>
    <message>
        <source>%1 Move the largest disc from %2 to %3.</source>
        <translation>%1 把最大的圆盘从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>At one move a second: %1 ÷ 60 ÷ 60 ÷ 24 ÷ 365 ≈ %2</source>
        <translation>每秒一步：%1 ÷ 60 ÷ 60 ÷ 24 ÷ 365 ≈ %2</translation>
    </message>
    <message numerus="yes">
        <source>Think of each call as a monk, named after his largest disc. Monk %1 has to carry %n disc(s) from %2 to %3.</source>
        <translation>
            <numerusform>把每次调用想成一位僧人，按他负责的最大圆盘编号。%1 号僧人要把 %n 个圆盘从 %2 搬到 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>So move disc %1 from %2 to %3.</source>
        <translation>所以把 %1 号从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 must go to %2</source>
        <translation>%1 号要去 %2</translation>
    </message>
    <message>
        <source>%1 gets to %2 sooner by way of %3</source>
        <translation>%1 号经过 %3 去 %2 更快</translation>
    </message>
    <message>
        <source>%1 must go to %2, by way of %3</source>
        <translation>%1 号要经过 %3 去 %2</translation>
    </message>
    <message>
        <source>Disc %1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>To make room, disc %1.</source>
        <translation>为了让路，%1。</translation>
    </message>
    <message>
        <source>1 and 2</source>
        <translation>1、2 号</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 到 %1 号</translation>
    </message>
    <message>
        <source>So %1 must be on %2, and first %3.</source>
        <translation>所以 %1都要到 %2 上，首先 %3。</translation>
    </message>
    <message>
        <source>So %1 must be on %2, and next %3.</source>
        <translation>所以 %1都要到 %2 上，接下来 %3。</translation>
    </message>
    <message>
        <source>Classic rule</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>Adjacent pegs only</source>
        <translation>只能移到相邻柱</translation>
    </message>
    <message>
        <source>One way round</source>
        <translation>单向绕圈</translation>
    </message>
    <message>
        <source>A disc may move only to the peg beside it.</source>
        <translation>圆盘只能移到相邻的柱子上。</translation>
    </message>
    <message>
        <source>A disc may move only from A to B, B to C or C to A.</source>
        <translation>圆盘只能从 A 到 B、从 B 到 C 或从 C 到 A。</translation>
    </message>
    <message>
        <source>%1 Bring the smaller tower from %2 to %3.</source>
        <translation>%1 设法把小塔从 %2 移到 %3。</translation>
    </message>
</context>
<context>
    <name>gui::Header</name>
    <message>
        <source>Lessons</source>
        <translation>课例</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>放映（F5）</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>课题</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>课堂</translation>
    </message>
</context>
<context>
    <name>gui::HelpDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Present; stop presenting</source>
        <translation>开始放映；结束放映</translation>
    </message>
    <message>
        <source>Step forward; step back</source>
        <translation>下一步；上一步</translation>
    </message>
    <message>
        <source>Blank the screen while presenting; B only where letters are not needed</source>
        <translation>放映时黑屏；需要输入字母的页面不能用 B</translation>
    </message>
    <message>
        <source>Zoom in; zoom out; usual size</source>
        <translation>放大；缩小；恢复原大小</translation>
    </message>
    <message>
        <source>Choose a tab; choose a view</source>
        <translation>切换课题；切换页面</translation>
    </message>
    <message>
        <source>Go to the next control; Space presses it</source>
        <translation>移到下一个控件，按空格键执行</translation>
    </message>
    <message>
        <source>Take a message’s first choice</source>
        <translation>选择提示条上的第一个按钮</translation>
    </message>
    <message>
        <source>Undo; redo</source>
        <translation>撤销或悔棋；恢复</translation>
    </message>
    <message>
        <source>The same while presenting, except when typing or aiming a move</source>
        <translation>放映时同上；输入文字或选点落子时除外</translation>
    </message>
    <message>
        <source>Save what the view shows; save it under another name</source>
        <translation>保存当前内容；另存为</translation>
    </message>
    <message>
        <source>Copy what the view shows</source>
        <translation>复制当前内容</translation>
    </message>
    <message>
        <source>Open the lessons; take this view as a page of one</source>
        <translation>打开课例；把当前画面加入课例</translation>
    </message>
    <message>
        <source>Open or paste a game, or in Code a program</source>
        <translation>打开或粘贴棋谱；在“代码”里则是程序</translation>
    </message>
</context>
<context>
    <name>gui::HintWords</name>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Your best try is %1</source>
        <translation>只能试试 %1</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>下在 %1</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>提示 %1 / %2</translation>
    </message>
    <message>
        <source>Show me the move</source>
        <translation>告诉我下哪里</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>圈出来看看</translation>
    </message>
    <message>
        <source>%1 makes five.</source>
        <translation>%1 连成五子。</translation>
    </message>
    <message>
        <source>%1 makes an open four, which cannot be stopped.</source>
        <translation>%1 形成活四，活四是挡不住的。</translation>
    </message>
    <message>
        <source>%1 makes two fours, and only one can be blocked.</source>
        <translation>%1 形成四四：两个冲四只能挡住一个。</translation>
    </message>
    <message>
        <source>%1 makes a four that Black is forbidden to block.</source>
        <translation>%1 冲四抓禁手：黑方要挡的点是禁手。</translation>
    </message>
    <message>
        <source>%1 makes a four-three: the four must be blocked, and the three wins.</source>
        <translation>%1 形成四三：冲四必须挡，活三就能取胜。</translation>
    </message>
    <message>
        <source>%1 makes two open threes, and only one can be blocked.</source>
        <translation>%1 形成三三：两个活三只能挡住一个。</translation>
    </message>
    <message numerus="yes">
        <source>%1 starts a win by fours, in %n move(s).</source>
        <translation>
            <numerusform>从 %1 开始连续冲四，%n 手取胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starts a win by threats, in at most %n attacking move(s).</source>
        <translation>
            <numerusform>从 %1 开始连续进攻，最多攻 %n 手就能赢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a quiet threat that wins in at most %n attacking move(s).</source>
        <translation>
            <numerusform>%1 做杀，最多攻 %n 手就能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 blocks a four.</source>
        <translation>%1 挡住了冲四。</translation>
    </message>
    <message>
        <source>%1 cannot save the game: an open four has two ends.</source>
        <translation>%1 也救不了这局棋：活四的两头都能连成五子。</translation>
    </message>
    <message>
        <source>%1 cannot save the game: there are two fours to block.</source>
        <translation>%1 也救不了这局棋：有两个冲四要挡。</translation>
    </message>
    <message>
        <source>%1 cannot save the game: the only block of the four is forbidden.</source>
        <translation>%1 也救不了这局棋：唯一能挡冲四的点是禁手。</translation>
    </message>
    <message>
        <source>%1 cannot save the game: no move stops both open threes.</source>
        <translation>%1 也救不了这局棋：没有哪一手能同时挡住两个活三。</translation>
    </message>
    <message>
        <source>%1 holds out as long as any move that the coach tried, but your opponent can still win.</source>
        <translation>在教练试过的下法里，%1 坚持得最久，但对方还是能赢。</translation>
    </message>
    <message>
        <source>%1 stops an open three before it becomes an open four.</source>
        <translation>%1 挡住活三，不让它变成活四。</translation>
    </message>
    <message>
        <source>%1 stops a win by fours.</source>
        <translation>%1 不让对方连续冲四取胜。</translation>
    </message>
    <message>
        <source>%1 stops a win by fours and threes.</source>
        <translation>%1 不让对方靠冲四和活三连续进攻取胜。</translation>
    </message>
    <message>
        <source>%1 makes a four, which has to be blocked.</source>
        <translation>%1 冲四，对方必须挡。</translation>
    </message>
    <message>
        <source>%1 makes an open three, which threatens an open four.</source>
        <translation>%1 形成活三，下一手就能成活四。</translation>
    </message>
    <message>
        <source>%1 is a quiet threat: it prepares a win by fours.</source>
        <translation>%1 做杀：接下来可以连续冲四取胜。</translation>
    </message>
    <message>
        <source>%1 makes an open two.</source>
        <translation>%1 形成活二。</translation>
    </message>
    <message>
        <source>%1 is the point that the coach likes best.</source>
        <translation>%1 是教练最喜欢的点。</translation>
    </message>
    <message>
        <source>%1 is the centre, where most rows meet.</source>
        <translation>%1 是天元，经过这里的连线最多。</translation>
    </message>
    <message>
        <source>%1: every free point is forbidden.</source>
        <translation>%1：所有空点都是禁手。</translation>
    </message>
    <message>
        <source>Look at %1’s stones</source>
        <translation>看看%1的棋子</translation>
    </message>
    <message>
        <source>You can win now</source>
        <translation>你现在就能赢</translation>
    </message>
    <message>
        <source>Look for a row of yours that needs one more stone.</source>
        <translation>找一找，你的哪一排只差一子？</translation>
    </message>
    <message>
        <source>Look at your threes</source>
        <translation>看看你的三</translation>
    </message>
    <message>
        <source>One of them can become an open four.</source>
        <translation>有一个三能变成活四。</translation>
    </message>
    <message>
        <source>Look for two threats at once</source>
        <translation>找一子两用的点</translation>
    </message>
    <message>
        <source>One stone can make both.</source>
        <translation>一颗子能同时形成两个威胁。</translation>
    </message>
    <message>
        <source>Use Black’s fouls</source>
        <translation>利用黑方的禁手</translation>
    </message>
    <message>
        <source>Look for a four whose only block is forbidden.</source>
        <translation>找一个冲四，让黑方要挡的点正好是禁手。</translation>
    </message>
    <message>
        <source>Look for fours</source>
        <translation>找找冲四</translation>
    </message>
    <message>
        <source>You can win by making one four after another.</source>
        <translation>一个接一个地冲四，你就能赢。</translation>
    </message>
    <message>
        <source>Keep attacking</source>
        <translation>继续进攻</translation>
    </message>
    <message>
        <source>You can win by making one threat after another.</source>
        <translation>一手接一手地进攻，你就能赢。</translation>
    </message>
    <message>
        <source>Look for a quiet threat</source>
        <translation>试试做杀</translation>
    </message>
    <message>
        <source>It is no four and no open three, but it prepares a win.</source>
        <translation>这一手不是冲四，也不是活三，却为取胜做好了准备。</translation>
    </message>
    <message>
        <source>Where could %1 make five?</source>
        <translation>%1下在哪里能连成五子？</translation>
    </message>
    <message>
        <source>Where could %1 make an open four?</source>
        <translation>%1下在哪里能成活四？</translation>
    </message>
    <message>
        <source>Where would %1 like to attack?</source>
        <translation>%1想从哪里进攻？</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>抢先手</translation>
    </message>
    <message>
        <source>Look for a four or an open three that you can make.</source>
        <translation>找一找，你在哪里能冲四，或者做活三？</translation>
    </message>
    <message>
        <source>Build up your rows</source>
        <translation>把棋子连起来</translation>
    </message>
    <message>
        <source>Look for a point that lines up with a stone of yours.</source>
        <translation>找一个和你的棋子在同一条线上的点。</translation>
    </message>
    <message>
        <source>Look at the whole board</source>
        <translation>看看整个棋盘</translation>
    </message>
    <message>
        <source>Find a point that helps your rows, or is in the way of %1’s.</source>
        <translation>找一个对自己有用，或者能妨碍%1的点。</translation>
    </message>
    <message>
        <source>Start where there is room</source>
        <translation>从最开阔的地方开始</translation>
    </message>
    <message>
        <source>Where do the most rows meet?</source>
        <translation>经过哪个点的连线最多？</translation>
    </message>
    <message>
        <source>Look at the crosses</source>
        <translation>看看打叉的点</translation>
    </message>
    <message>
        <source>Is there any point that you may play?</source>
        <translation>还有可以下的点吗？</translation>
    </message>
    <message>
        <source>You have a four</source>
        <translation>你有一个四</translation>
    </message>
    <message>
        <source>One more stone in this row makes five.</source>
        <translation>这一排再下一子就连成五子。</translation>
    </message>
    <message>
        <source>You have an open three</source>
        <translation>你有一个活三</translation>
    </message>
    <message>
        <source>One more stone makes an open four, and that cannot be stopped.</source>
        <translation>再下一子就成活四，活四是挡不住的。</translation>
    </message>
    <message>
        <source>You can make two fours</source>
        <translation>你能同时形成两个冲四</translation>
    </message>
    <message>
        <source>Only one can be blocked.</source>
        <translation>一手棋只能挡住一个。</translation>
    </message>
    <message>
        <source>You can make a four here</source>
        <translation>你能在这里冲四</translation>
    </message>
    <message>
        <source>Its only block would be a foul for Black.</source>
        <translation>唯一能挡的点是黑方的禁手。</translation>
    </message>
    <message>
        <source>You can make a four-three</source>
        <translation>你能形成四三</translation>
    </message>
    <message>
        <source>The four has to be blocked, and then the three wins.</source>
        <translation>冲四必须挡，接着活三就能取胜。</translation>
    </message>
    <message>
        <source>You can make two open threes</source>
        <translation>你能同时形成两个活三</translation>
    </message>
    <message>
        <source>Your attack starts here</source>
        <translation>从这里开始进攻</translation>
    </message>
    <message numerus="yes">
        <source>It reaches five in at most %n attacking move(s).</source>
        <translation>
            <numerusform>最多攻 %n 手就能连成五子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Prepare these rows</source>
        <translation>为这几排做准备</translation>
    </message>
    <message>
        <source>One quiet move gets them ready for a win by fours.</source>
        <translation>先做杀一手，就能用它们连续冲四取胜。</translation>
    </message>
    <message>
        <source>%1 has a four</source>
        <translation>%1有一个冲四</translation>
    </message>
    <message>
        <source>One more stone makes five. Block it now.</source>
        <translation>再下一子就连成五子了，快挡住它。</translation>
    </message>
    <message>
        <source>%1 has an open four</source>
        <translation>%1有一个活四</translation>
    </message>
    <message>
        <source>You can block one end, but %1 makes five at the other.</source>
        <translation>你挡住一头，%1就在另一头连成五子。</translation>
    </message>
    <message>
        <source>%1 has two fours</source>
        <translation>%1有两个冲四</translation>
    </message>
    <message>
        <source>%1 has two open threes</source>
        <translation>%1有两个活三</translation>
    </message>
    <message>
        <source>%1 attacks here</source>
        <translation>%1从这里进攻</translation>
    </message>
    <message>
        <source>The coach has found no way to stop the whole attack.</source>
        <translation>教练没有找到能完全防住的办法。</translation>
    </message>
    <message>
        <source>%1 has an open three</source>
        <translation>%1有一个活三</translation>
    </message>
    <message>
        <source>%1 is preparing a win</source>
        <translation>%1正在准备取胜</translation>
    </message>
    <message>
        <source>It has to be blocked.</source>
        <translation>对方必须挡。</translation>
    </message>
    <message>
        <source>You can make an open three</source>
        <translation>你能形成活三</translation>
    </message>
    <message>
        <source>It threatens to become an open four.</source>
        <translation>对方不挡，它就会变成活四。</translation>
    </message>
    <message>
        <source>You can make an open two</source>
        <translation>你能形成活二</translation>
    </message>
    <message>
        <source>Open threes grow from open twos.</source>
        <translation>活三都是从活二长出来的。</translation>
    </message>
    <message>
        <source>%1 could attack here</source>
        <translation>%1可能从这里进攻</translation>
    </message>
    <message>
        <source>%1 takes a point where the other side could make a four.</source>
        <translation>%1 抢先占住了对方能冲四的点。</translation>
    </message>
    <message>
        <source>%1 takes a point where the other side could make an open three.</source>
        <translation>%1 抢先占住了对方能做活三的点。</translation>
    </message>
    <message>
        <source>The attack needs this row. Get in its way first.</source>
        <translation>进攻要用到这一排，要抢先防住。</translation>
    </message>
    <message>
        <source>One more stone would make a four.</source>
        <translation>再下一子就是冲四。</translation>
    </message>
    <message>
        <source>One more stone would make an open three.</source>
        <translation>再下一子就是活三。</translation>
    </message>
</context>
<context>
    <name>gui::HistogramTable</name>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>个数</translation>
    </message>
</context>
<context>
    <name>gui::HomeworkModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Passed of %1</source>
        <translation>通过数（共 %1）</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>错因</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>No Python</source>
        <translation>没有 Python</translation>
    </message>
    <message>
        <source>No compiler</source>
        <translation>没有编译器</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
</context>
<context>
    <name>gui::HomeworkView</name>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>Judge the rest</source>
        <translation>继续评测</translation>
    </message>
    <message>
        <source>Judge all</source>
        <translation>全部评测</translation>
    </message>
    <message>
        <source>Judge a whole class’s programs at once.</source>
        <translation>一次评测全班的程序。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 accepted. Tap a row to see its program.</source>
        <translation>%1：共 %3 份，通过 %2 份。点某一行可以查看程序。</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n file(s). Nothing has been run yet.</source>
        <translation>
            <numerusform>%1 里有 %n 个文件，都还没有运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3 judged.</source>
        <translation>%1：共 %3 份，已评测 %2 份。</translation>
    </message>
</context>
<context>
    <name>gui::JoinPanel</name>
    <message>
        <source>Join the class</source>
        <translation>加入课堂</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>已停止加入</translation>
    </message>
    <message>
        <source>or open</source>
        <translation>或在浏览器打开</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>课堂码</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n 人在线</numerusform>
        </translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>换个地址</translation>
    </message>
</context>
<context>
    <name>gui::KaprekarCodeView</name>
    <message>
        <source>Fill in the program</source>
        <translation>程序填空</translation>
    </message>
</context>
<context>
    <name>gui::KaprekarTab</name>
    <message>
        <source>Trace</source>
        <translation>算一算</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>gui::KaprekarWords</name>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>Type at least %1 digits.</source>
        <translation>请至少输入 %1 位。</translation>
    </message>
    <message>
        <source>Type at most %1 digits.</source>
        <translation>最多只能输入 %1 位。</translation>
    </message>
    <message>
        <source>“%1” is not a digit. Use 0 to %2.</source>
        <translation>“%1”不是可用的数字，请用 0 到 %2。</translation>
    </message>
    <message>
        <source>All digits are equal, so largest and smallest are the same, and zero is left.</source>
        <translation>各位数字都相同，最大数和最小数一样大，相减得 0。</translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s) zero is left: on the way all digits became equal, so largest and smallest were the same.</source>
        <translation>
            <numerusform>%n 步后得到 0：途中各位数字变得完全相同，最大数和最小数就一样大了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s) it is in a cycle of %1 numbers, and goes round for ever.</source>
        <translation>
            <numerusform>%n 步后进入由 %1 个数组成的循环，从此不停地转圈。</numerusform>
        </translation>
    </message>
    <message>
        <source>the next step gives the same number</source>
        <translation>再算一步还是这个数</translation>
    </message>
    <message>
        <source>This number is a black hole itself: %1.</source>
        <translation>这个数本身就是黑洞：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 falls into the black hole in %n step(s), and never gets out: %2.</source>
        <translation>
            <numerusform>%1 经过 %n 步掉进黑洞，再也出不来：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>It prints %1, which is right.</source>
        <translation>程序输出 %1，答案正确。</translation>
    </message>
    <message>
        <source>It prints %1, but the right count is %2.</source>
        <translation>程序输出 %1，正确答案却是 %2。</translation>
    </message>
    <message>
        <source>n turns negative, to %1. It prints %2; the right count is %3.</source>
        <translation>n 变成了负数 %1。程序输出 %2，正确答案是 %3。</translation>
    </message>
    <message>
        <source>n turns negative, to %1, and then the loop never ends.</source>
        <translation>n 变成了负数 %1，随后陷入死循环。</translation>
    </message>
    <message>
        <source>n comes back to %1, so the loop never ends.</source>
        <translation>n 又回到 %1，程序陷入死循环。</translation>
    </message>
    <message>
        <source>Type in the pupils’ numbers, of three digits or of four.</source>
        <translation>输入同学们选的三位数或四位数。</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) on the wall. Where will the paths lead?</source>
        <translation>
            <numerusform>已经有 %n 个数。它们会走到哪里？</numerusform>
        </translation>
    </message>
    <message>
        <source>Every path has run into %1!</source>
        <translation>所有的数都走进了 %1！</translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s): which paths have met?</source>
        <translation>
            <numerusform>算了 %n 步，哪些数已经会合了？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s), %1 of %2 have reached %3.</source>
        <translation>
            <numerusform>算了 %n 步，%2 个数里有 %1 个到了 %3。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::Keypad</name>
    <message>
        <source>Delete the last digit</source>
        <translation>删除最后一位</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>gui::LaunchOptions</name>
    <message>
        <source>The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang.</source>
        <translation>汉诺塔、数字黑洞和五子棋。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本号。</translation>
    </message>
    <message>
        <source>The tab to show.</source>
        <translation>要显示的标签页。</translation>
    </message>
    <message>
        <source>The language, for this run.</source>
        <translation>本次运行使用的语言。</translation>
    </message>
    <message>
        <source>Host a Gobang table.</source>
        <translation>开一桌五子棋。</translation>
    </message>
    <message>
        <source>Join the table at this address.</source>
        <translation>加入该地址的棋桌。</translation>
    </message>
    <message>
        <source>Use only the adapter with this address.</source>
        <translation>只使用具有该地址的网卡。</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2; see --help</source>
        <translation>“%1”不能作为 --%2 的值；请看 --help</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>只能打开一个文件</translation>
    </message>
    <message>
        <source>--host and --join exclude each other</source>
        <translation>--host 和 --join 不能同时使用</translation>
    </message>
    <message>
        <source>Present: fill the screen with the stage.</source>
        <translation>全屏放映。</translation>
    </message>
    <message>
        <source>Present on this display, counted from 1.</source>
        <translation>在第几个屏幕上放映（从 1 开始）。</translation>
    </message>
    <message>
        <source>A game or a lesson to open.</source>
        <translation>要打开的棋谱或课例。</translation>
    </message>
    <message>
        <source>Open a class that pupils join from their browsers.</source>
        <translation>开启课堂，让学生用浏览器加入。</translation>
    </message>
    <message>
        <source>The port for the class, to host on, or to join.</source>
        <translation>课堂、开桌或加入时使用的端口。</translation>
    </message>
</context>
<context>
    <name>gui::LearnView</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>找出更好的一手</translation>
    </message>
    <message>
        <source>This is from your game. You have %1.</source>
        <translation>这是你下过的棋。你是%1。</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>再做一次</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>你是%1。</translation>
    </message>
    <message>
        <source>%1 has answered. What comes next?</source>
        <translation>%1下完了。接下来怎么下？</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>共 %2 个，已找到 %1 个</translation>
    </message>
    <message>
        <source>Good so far</source>
        <translation>下得对</translation>
    </message>
    <message>
        <source>Try the star, on %1.</source>
        <translation>试试星星标出的 %1。</translation>
    </message>
    <message>
        <source>Look along the outline.</source>
        <translation>沿着圈出的地方找一找。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Topic finished!</source>
        <translation>这一课学完了！</translation>
    </message>
    <message>
        <source>On to level %1!</source>
        <translation>升到第 %1 级！</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>去下盘棋</translation>
    </message>
    <message>
        <source>%1 stops that threat.</source>
        <translation>%1 防住了。</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>回到点评</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>去做习题</translation>
    </message>
    <message>
        <source>Next topic</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Level %1, puzzle %2</source>
        <translation>第 %1 级，第 %2 题</translation>
    </message>
    <message>
        <source>That wins too</source>
        <translation>这样也能赢</translation>
    </message>
    <message>
        <source>Black may not block on %1: it is a foul.</source>
        <translation>%1 是禁手，黑方不能挡在那里。</translation>
    </message>
    <message>
        <source>Course finished!</source>
        <translation>课程全部学完了！</translation>
    </message>
    <message>
        <source>You won in another way. Start again to find the one that was asked for.</source>
        <translation>你用另一种办法赢了。也可以重来一次，找找题目要的那一种。</translation>
    </message>
    <message>
        <source>%1 stops that threat, though the game was probably lost already.</source>
        <translation>%1 防住了这个威胁，不过这局棋恐怕已经救不回来了。</translation>
    </message>
    <message>
        <source>%1 This puzzle will come back. It counts once you solve it at the first try, with no hint.</source>
        <translation>%1这道题还会再出现。不看提示、一次做对，才算完成。</translation>
    </message>
</context>
<context>
    <name>gui::LessonExport</name>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>课例 (*.lesson)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>The plan is being made…</source>
        <translation>正在生成教案…</translation>
    </message>
</context>
<context>
    <name>gui::LessonsTab</name>
    <message>
        <source>Lessons</source>
        <translation>课例</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>学习单</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课例</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Teach it</source>
        <translation>直接上课</translation>
    </message>
    <message>
        <source>%1 is open, but cannot be kept on this computer: %2</source>
        <translation>%1 已打开，但无法保存到这台电脑上：%2</translation>
    </message>
    <message>
        <source>%1 is among your lessons now.</source>
        <translation>%1 已加入你的课例。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课例</translation>
    </message>
    <message>
        <source>The lesson is not saved. Save it as a file elsewhere, or its changes are lost.</source>
        <translation>课例还没有保存。请另存到别处，否则修改会丢失。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>You have the lesson in %1 already.</source>
        <translation>%1 里的课例你已经有了。</translation>
    </message>
    <message>
        <source>%1 is among your lessons now, beside an earlier one of the same name.</source>
        <translation>%1 已加入你的课例。之前还有一个同名的课例。</translation>
    </message>
    <message>
        <source>Delete the earlier one</source>
        <translation>删除之前的</translation>
    </message>
</context>
<context>
    <name>gui::LineModel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>gui::LoadingWords</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>正在读取文字…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
</context>
<context>
    <name>gui::Lobby</name>
    <message>
        <source>That is not an address. Type it as the host’s screen shows it, such as 192.168.1.20.</source>
        <translation>这不是一个地址。请照桌主屏幕上显示的输入，例如 192.168.1.20。</translation>
    </message>
    <message>
        <source>Your network game was interrupted.</source>
        <translation>你的联网对局中断了。</translation>
    </message>
    <message>
        <source>Reopen the table</source>
        <translation>重开棋桌</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Use the next free port</source>
        <translation>改用下一个空闲端口</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>附近的棋桌</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>不下了，存档</translation>
    </message>
    <message>
        <source>Now tap the table that this code is for.</source>
        <translation>请点击要用这个口令加入的棋桌。</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <translation>正在寻找附近的棋桌……</translation>
    </message>
    <message>
        <source>Play a friend on this network</source>
        <translation>和同一网络里的朋友下棋</translation>
    </message>
</context>
<context>
    <name>gui::LocalView</name>
    <message>
        <source>Use Trivium’s engine</source>
        <translation>改用三趣的引擎</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>The unfinished game is kept in your list of games.</source>
        <translation>没下完的那一局已保存在“我的对局”里。</translation>
    </message>
    <message>
        <source>Show the list</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就下这里</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在找提示…</translation>
    </message>
    <message>
        <source>The computer does not play until your network game is over.</source>
        <translation>联网对局结束之前，电脑不会落子。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>first game</source>
        <translation>第一局</translation>
    </message>
    <message>
        <source>tied %1 to %2</source>
        <translation>%1:%2 战平</translation>
    </message>
    <message>
        <source>you lead %1 to %2</source>
        <translation>你以 %1:%2 领先</translation>
    </message>
    <message>
        <source>you trail %1 to %2</source>
        <translation>你以 %1:%2 落后</translation>
    </message>
    <message>
        <source>Other engine · %1</source>
        <translation>其他引擎 · %1</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>%1 级 · %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>That is three wins running. Ready for a stronger opponent?</source>
        <translation>已经连赢三局了，要挑战更强的对手吗？</translation>
    </message>
    <message>
        <source>That is three losses running. How about a gentler opponent?</source>
        <translation>已经连输三局了，换个弱一点的对手试试？</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>对战%1</translation>
    </message>
    <message>
        <source>Start a new game against %1?</source>
        <translation>要和%1新开一局吗？</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>practice, not scored</source>
        <translation>练习局，不计分</translation>
    </message>
    <message>
        <source>Start this score again from 0 to 0?</source>
        <translation>要把比分清成 0:0 吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>重下这一手</translation>
    </message>
    <message>
        <source>New to Gobang?</source>
        <translation>第一次下五子棋？</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>先学一学</translation>
    </message>
</context>
<context>
    <name>gui::MainWindow</name>
    <message>
        <source>Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>Gobang</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>About Trivium</source>
        <translation>关于三趣</translation>
    </message>
    <message>
        <source>The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang.</source>
        <translation>汉诺塔、数字黑洞和五子棋。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>本程序是采用 MIT 许可证的自由软件，使用 Qt %1 开发。</translation>
    </message>
    <message>
        <source>These settings hold for now, but were not saved: %1</source>
        <translation>这些设置暂时有效，但没有保存成功：%1</translation>
    </message>
    <message>
        <source>You stopped at page %1 of “%2”.</source>
        <translation>上次讲到“%2”的第 %1 页。</translation>
    </message>
    <message>
        <source>Go on teaching</source>
        <translation>继续上课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课例</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>课堂</translation>
    </message>
</context>
<context>
    <name>gui::MatchView</name>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1停了一手。</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>确定认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>看看点评</translation>
    </message>
    <message>
        <source>Tap the board to return to the game.</source>
        <translation>点一下棋盘，回到当前局面。</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>%1 · move %2</source>
        <translation>%1 · 第 %2 手</translation>
    </message>
    <message>
        <source>Tap a point.</source>
        <translation>点交叉点落子。</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>胜 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>%1 has swapped, and now plays Black.</source>
        <translation>%1 选择了交换，现在执黑。</translation>
    </message>
    <message>
        <source>White kept %1.</source>
        <translation>白方留下了 %1。</translation>
    </message>
</context>
<context>
    <name>gui::MoveList</name>
    <message>
        <source>disc %1  %2</source>
        <translation>%1 号盘  %2</translation>
    </message>
</context>
<context>
    <name>gui::MovesPanel</name>
    <message>
        <source>Write a comment on this move…</source>
        <translation>给这一手写备注……</translation>
    </message>
</context>
<context>
    <name>gui::MuteButton</name>
    <message>
        <source>Turn the sounds on</source>
        <translation>打开声音</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>静音</translation>
    </message>
</context>
<context>
    <name>gui::NetworkView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>(Not sent: chat is off or too busy.)</source>
        <translation>（未发出：聊天已关闭或发言太频繁。）</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Save the game…</source>
        <translation>保存棋谱…</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>返回棋桌列表</translation>
    </message>
    <message>
        <source>The link to the host is lost. Trying again; the game is safe.</source>
        <translation>与桌主的连接断了。正在重连，棋局不会丢失。</translation>
    </message>
    <message>
        <source>The link to %1 is lost. The seat is held, and the clocks are stopped.</source>
        <translation>%1 掉线了。座位已保留，计时已暂停。</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>空出座位</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Waiting for the link to come back…</source>
        <translation>正在等待连接恢复…</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer an offer…</source>
        <translation>正在等待 %1 答复…</translation>
    </message>
    <message>
        <source>Waiting for a second player…</source>
        <translation>正在等待另一位棋手…</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n 人观战</numerusform>
        </translation>
    </message>
    <message>
        <source>This table: %1</source>
        <translation>本桌地址：%1</translation>
    </message>
    <message>
        <source>If that does not work:</source>
        <translation>如果连不上，再试试：</translation>
    </message>
    <message>
        <source>Table code: %1</source>
        <translation>棋桌口令：%1</translation>
    </message>
    <message>
        <source>Your offer was refused.</source>
        <translation>对方拒绝了你的请求。</translation>
    </message>
    <message>
        <source>If you leave now, you lose this game.</source>
        <translation>现在离开，这一局就算你输。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1（对局中）</translation>
    </message>
    <message>
        <source>%1 (watching)</source>
        <translation>%1（观战中）</translation>
    </message>
    <message>
        <source>The seat is free. Would you like to play?</source>
        <translation>座位空出来了，你想下吗？</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Go on watching</source>
        <translation>继续观战</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>An offer for you</source>
        <translation>对方在等你答复</translation>
    </message>
    <message>
        <source>Both players are here</source>
        <translation>双方都已入座</translation>
    </message>
    <message>
        <source>Either can offer a game.</source>
        <translation>任何一方都可以邀请对局。</translation>
    </message>
    <message>
        <source>Your table is open</source>
        <translation>棋桌已开好</translation>
    </message>
    <message>
        <source>You · %1</source>
        <translation>你 · %1</translation>
    </message>
    <message>
        <source>Someone else took the seat first.</source>
        <translation>别人先入座了。</translation>
    </message>
    <message>
        <source>Has left the table</source>
        <translation>已离开棋桌</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>关闭棋桌</translation>
    </message>
    <message>
        <source>Your friend scans this, or types this address into a browser:</source>
        <translation>让同伴扫码，或在浏览器里输入这个地址：</translation>
    </message>
    <message>
        <source>If your friend does not see your table in the list, they can type this address:</source>
        <translation>如果同伴在列表里看不到你的棋桌，可以输入这个地址：</translation>
    </message>
    <message>
        <source>Hide the QR code</source>
        <translation>收起二维码</translation>
    </message>
    <message>
        <source>Show a QR code for a phone</source>
        <translation>显示手机扫码用的二维码</translation>
    </message>
    <message>
        <source>From a browser: %1
From Trivium: %2</source>
        <translation>用浏览器：%1
用三趣：%2</translation>
    </message>
</context>
<context>
    <name>gui::NetworkWords</name>
    <message>
        <source>Nobody is hosting there. Check the address, and that the table is still open.</source>
        <translation>那里没有人开桌。请核对地址，并确认棋桌还开着。</translation>
    </message>
    <message>
        <source>There is no answer. Check the address and that you are on the same network; a firewall on the host’s computer may have to allow Trivium.</source>
        <translation>没有回应。请核对地址，确认两台电脑在同一网络；桌主电脑的防火墙可能需要放行三趣。</translation>
    </message>
    <message>
        <source>No computer has that name. Type the numbers that the host’s screen shows.</source>
        <translation>找不到叫这个名字的电脑。请输入桌主屏幕上显示的数字地址。</translation>
    </message>
    <message>
        <source>Something answers there, but not a Trivium table. Check the address and the port.</source>
        <translation>那里有程序应答，但不是三趣的棋桌。请核对地址和端口。</translation>
    </message>
    <message>
        <source>The host has another version of Trivium. Use the same on both computers.</source>
        <translation>桌主使用的是另一个版本的三趣。请在两台电脑上使用相同的版本。</translation>
    </message>
    <message>
        <source>That table is full. You can try to watch it, or choose another.</source>
        <translation>这一桌已满。可以试试观战，或另选一桌。</translation>
    </message>
    <message>
        <source>That table needs the right code. Ask its host, and type it under “Table code”.</source>
        <translation>这一桌需要正确的口令。请向桌主询问，并填在“棋桌口令”里。</translation>
    </message>
    <message>
        <source>Your table is gone, and another stands in its place.</source>
        <translation>原来的棋桌已经不在了，那里现在是另一桌。</translation>
    </message>
    <message>
        <source>The host sent a game that cannot be right, so the link was closed.</source>
        <translation>桌主发来的棋局有误，连接已断开。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>桌主关闭了棋桌。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>桌主请你离开了棋桌。</translation>
    </message>
    <message>
        <source>You have taken your seat from another window.</source>
        <translation>你已在另一个窗口入座。</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>你已离开棋桌。</translation>
    </message>
    <message>
        <source>%1 asks to take their last move back.</source>
        <translation>%1 请求悔棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 提议和棋。</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>你是%1。</translation>
    </message>
    <message>
        <source>You open.</source>
        <translation>由你摆开局。</translation>
    </message>
    <message>
        <source>They open.</source>
        <translation>由对方摆开局。</translation>
    </message>
    <message>
        <source>%1 offers a game: %2. %3</source>
        <translation>%1 邀请你对局：%2。%3</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>需要口令</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>无名棋友</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>The host opens</source>
        <translation>桌主摆开局</translation>
    </message>
    <message>
        <source>The guest opens</source>
        <translation>客方摆开局</translation>
    </message>
    <message>
        <source>The host plays %1</source>
        <translation>桌主：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n 人观战</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到你的对局</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>入座</translation>
    </message>
</context>
<context>
    <name>gui::NotesWindow</name>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 gone · this page ends at %2</source>
        <translation>已用 %1 · 本页计划到 %2</translation>
    </message>
</context>
<context>
    <name>gui::NumberTable</name>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Falls into</source>
        <translation>最终落入</translation>
    </message>
</context>
<context>
    <name>gui::OpeningGuide</name>
    <message>
        <source>%1 is symmetric to %2, which is on offer: both make the same shape with the four stones. Offer a different move.</source>
        <translation>%1 与已有的打点 %2 对称：它们和盘上四子组成的棋形相同。请换一个点。</translation>
    </message>
    <message>
        <source>Place three stones, black, white and black, so that neither side is better off.</source>
        <translation>依次摆下黑、白、黑三子，尽量让双方机会均等。</translation>
    </message>
    <message>
        <source>Choose a colour, or add two stones and let the other side choose.</source>
        <translation>选择执黑或执白，也可以再摆两子让对方来选。</translation>
    </message>
    <message>
        <source>Add a white stone and a black one.</source>
        <translation>再摆一颗白子和一颗黑子。</translation>
    </message>
    <message>
        <source>Choose a colour. White moves next.</source>
        <translation>选择执黑或执白。下一手轮到白方。</translation>
    </message>
    <message>
        <source>Lay the opening: first a black stone on the centre.</source>
        <translation>指定开局：先在天元下一颗黑子。</translation>
    </message>
    <message>
        <source>Now a white stone in the central 3×3.</source>
        <translation>再在中央 3×3 内下白子。</translation>
    </message>
    <message>
        <source>Now a black stone in the central 5×5.</source>
        <translation>再在中央 5×5 内下黑子。</translation>
    </message>
    <message>
        <source>Choose whether to swap.</source>
        <translation>三手交换：请决定是否交换。</translation>
    </message>
    <message>
        <source>Play White’s fourth move, anywhere.</source>
        <translation>请下白方的第四手。</translation>
    </message>
    <message>
        <source>Offer Black’s fifth move %1 of %2.</source>
        <translation>五手 %2 打：请打第 %1 点。</translation>
    </message>
    <message>
        <source>No two may be symmetric.</source>
        <translation>打点不能互相对称。</translation>
    </message>
    <message>
        <source>Tap a letter to withdraw it.</source>
        <translation>点字母可以收回该打点。</translation>
    </message>
    <message>
        <source>The first player lays three stones.</source>
        <translation>开局方摆出前三手。</translation>
    </message>
    <message>
        <source>The first player names the number of fifth moves.</source>
        <translation>开局方指定打点数。</translation>
    </message>
    <message>
        <source>The second player may swap colours.</source>
        <translation>应局方决定是否交换。</translation>
    </message>
    <message>
        <source>White plays the fourth move.</source>
        <translation>白方下第四手。</translation>
    </message>
    <message>
        <source>Black offers the fifth moves.</source>
        <translation>黑方给出第五手的打点。</translation>
    </message>
    <message>
        <source>White keeps one of the fifth moves.</source>
        <translation>白方从打点中留下一个。</translation>
    </message>
    <message>
        <source>Stay White</source>
        <translation>不交换，执白</translation>
    </message>
    <message>
        <source>Swap, and take Black</source>
        <translation>交换，执黑</translation>
    </message>
    <message>
        <source>Add two stones</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>How many fifth moves must Black offer? More are better for White, who keeps one.</source>
        <translation>黑方第五手要打几个点？白方只留一个，所以打点越多对白方越有利。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>多一个</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>少一个</translation>
    </message>
    <message>
        <source>Declare N, the number of fifth moves.</source>
        <translation>请指定第五手的打点数 N。</translation>
    </message>
    <message>
        <source>Choose Black’s fifth move: tap one of %1. Then play White’s sixth.</source>
        <translation>请从 %1 中点选一个，留作黑方的第五手，然后下白方的第六手。</translation>
    </message>
    <message>
        <source>Choose your side. White moves next, and then Black must offer %1 fifth moves.</source>
        <translation>请选择执黑还是执白。下一手由白方走，然后黑方五手 %1 打。</translation>
    </message>
    <message>
        <source>Choose your side. White moves next.</source>
        <translation>请选择执黑还是执白。下一手由白方走。</translation>
    </message>
    <message>
        <source>Declare %1 fifth moves</source>
        <translation>指定 %1 打</translation>
    </message>
    <message>
        <source>This is the last. To withdraw an earlier one, first tap its letter.</source>
        <translation>这是最后一个。要收回前面的打点，请先点它的字母。</translation>
    </message>
</context>
<context>
    <name>gui::OpponentPicker</name>
    <message>
        <source>You have beaten this opponent alone.</source>
        <translation>你独立赢过这个对手。</translation>
    </message>
    <message>
        <source>You have beaten this opponent with help.</source>
        <translation>你在帮助下赢过这个对手。</translation>
    </message>
</context>
<context>
    <name>gui::OutputView</name>
    <message>
        <source>Output (*.txt *.out *.log)</source>
        <translation>输出文件 (*.txt *.out *.log)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>已走 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Paste what your program printed, or drop its file here.</source>
        <translation>粘贴你的程序的输出，或把输出文件拖到这里。</translation>
    </message>
    <message>
        <source>The tower starts on A.</source>
        <translation>开始时，塔在 A 上。</translation>
    </message>
    <message>
        <source>A disc moves from %1 to %2.</source>
        <translation>一个圆盘从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>%1 was the target</source>
        <translation>目标柱就是 %1</translation>
    </message>
    <message>
        <source>The earlier output is still shown.</source>
        <translation>现在显示的仍是之前的输出。</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>按 %n 个圆盘检查：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n disc(s)</source>
        <translation>
            <numerusform>试试 %n 个圆盘</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::PageList</name>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
</context>
<context>
    <name>gui::Pictures</name>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>这张图片无法显示。</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神庙</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>益智玩具</translation>
    </message>
    <message>
        <source>Nested dolls</source>
        <translation>套娃</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>Digit cards</source>
        <translation>数字卡片</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>作业本</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>it is not a JPEG or PNG picture</source>
        <translation>它不是 JPEG 或 PNG 图片</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.bmp)</source>
        <translation>图片 (*.jpg *.jpeg *.png *.bmp)</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
</context>
<context>
    <name>gui::PlanPrinter</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>minute %1 to %2</source>
        <translation>第 %1 到 %2 分钟</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>备注：</translation>
    </message>
</context>
<context>
    <name>gui::PlayView</name>
    <message>
        <source>The goal is the same as the start. Move a disc to make it different.</source>
        <translation>目标和起点一模一样。请至少移动一个圆盘。</translation>
    </message>
    <message numerus="yes">
        <source>That was a detour. It costs %n extra move(s).</source>
        <translation>
            <numerusform>这一步走了弯路，要多花 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>退回去</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>照着走</translation>
    </message>
    <message>
        <source>Next: the goal</source>
        <translation>下一步：摆目标</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>开始玩</translation>
    </message>
    <message numerus="yes">
        <source>There it is, in %n move(s). Now you try!</source>
        <translation>
            <numerusform>完成了，一共 %n 步。现在你来试试！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect! Nobody can do it in fewer than %n move(s).</source>
        <translation>
            <numerusform>太棒了！%n 步，谁也不可能更少了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it in %n move(s)! Can you find the way with %1?</source>
        <translation>
            <numerusform>成功了，你用了 %n 步！能只用 %1 步完成吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>One more disc</source>
        <translation>加一个圆盘</translation>
    </message>
    <message>
        <source>Set up the start: drag any disc to any peg.</source>
        <translation>摆出起点：可以把任何圆盘拖到任何柱子上。</translation>
    </message>
    <message>
        <source>Set up the goal: drag any disc to any peg.</source>
        <translation>摆出目标：可以把任何圆盘拖到任何柱子上。</translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <translation>达成目标了。</translation>
    </message>
    <message>
        <source>Bring the discs to the dashed places. Move one top disc at a time, and never put a disc on a smaller one.</source>
        <translation>把圆盘移到虚线的位置。每次只移最上面的一个，大圆盘不能放在小圆盘上面。</translation>
    </message>
    <message>
        <source>Drag a disc, tap two pegs, or press two of the keys A, B and C.</source>
        <translation>拖动圆盘，或先后点两根柱子，或先后按 A、B、C 中的两个键。</translation>
    </message>
    <message>
        <source>Both may touch at once. Or the left pupil uses the keys 1, 2 and 3, and the right pupil 8, 9 and 0.</source>
        <translation>两人可以同时触摸屏幕。用键盘时，左边按 1、2、3，右边按 8、9、0。</translation>
    </message>
    <message>
        <source>Every attempt at this puzzle is kept. Choose one above each tower.</source>
        <translation>这道题的每次尝试都有记录，可以在每座塔的上方选择。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>已走 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>You did it in %n move(s)! Could it be done in fewer?</source>
        <translation>
            <numerusform>你用 %n 步完成了！还能更少吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>So?</source>
        <translation>所以呢？</translation>
    </message>
    <message>
        <source>Bring the discs to the dashed places. %1</source>
        <translation>把圆盘移到虚线的位置。%1</translation>
    </message>
    <message>
        <source>Moves: %1 · Fewest possible: %2</source>
        <translation>已走 %1 步 · 最少 %2 步</translation>
    </message>
</context>
<context>
    <name>gui::PositionMap</name>
    <message>
        <source>Moves made: %1.</source>
        <translation>已走 %1 步。</translation>
    </message>
    <message>
        <source>all on %1</source>
        <translation>全在 %1</translation>
    </message>
</context>
<context>
    <name>gui::ProfileButton</name>
    <message>
        <source>Learners</source>
        <translation>学员</translation>
    </message>
    <message>
        <source>Everyone who shares this computer can have their own progress.</source>
        <translation>共用这台电脑的每个人都可以有自己的进度。</translation>
    </message>
    <message>
        <source>Learner: %1</source>
        <translation>学员：%1</translation>
    </message>
    <message>
        <source>The new learner’s name:</source>
        <translation>新学员的名字：</translation>
    </message>
    <message>
        <source>Add a learner…</source>
        <translation>添加学员…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>你的名字：</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>That name is taken. Choose another:</source>
        <translation>这个名字已经有人用了，请换一个：</translation>
    </message>
    <message>
        <source>Remove %1, with their ladder, course and puzzles? This cannot be undone. Their games are kept.</source>
        <translation>要删除“%1”及其战绩、课程和习题进度吗？删除后不能恢复。下过的对局会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gui::ProgramView</name>
    <message>
        <source>Read the number.</source>
        <translation>读入这个数。</translation>
    </message>
    <message>
        <source>Go round the loop unless n has reached the black hole.</source>
        <translation>只要 n 还不是黑洞数，就继续循环。</translation>
    </message>
    <message>
        <source>Take n apart into hundreds, tens and ones.</source>
        <translation>把 n 拆成百位、十位和个位。</translation>
    </message>
    <message>
        <source>The library sorts the digits from small to large.</source>
        <translation>用库函数把数字从小到大排好。</translation>
    </message>
    <message>
        <source>Put the first two digits in order.</source>
        <translation>比较前两个数字，把小的放在前面。</translation>
    </message>
    <message>
        <source>Put the last two in order, to bring the largest to the end.</source>
        <translation>比较后两个数字，让最大的排到最后。</translation>
    </message>
    <message>
        <source>That may have upset the first two, so compare them again.</source>
        <translation>前两个数字的顺序可能又乱了，再比较一次。</translation>
    </message>
    <message>
        <source>Build the largest number.</source>
        <translation>拼出最大数。</translation>
    </message>
    <message>
        <source>Build the smallest number.</source>
        <translation>拼出最小数。</translation>
    </message>
    <message>
        <source>The difference is the next n.</source>
        <translation>两数的差就是新的 n。</translation>
    </message>
    <message>
        <source>Count the step.</source>
        <translation>步数加 1。</translation>
    </message>
    <message>
        <source>Print the count.</source>
        <translation>输出步数。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>gui::PythonTraceView</name>
    <message>
        <source>The trace holds only the first %1 steps.</source>
        <translation>只记录了前 %1 步。</translation>
    </message>
    <message>
        <source>main program</source>
        <translation>主程序</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>程序运行结束。</translation>
    </message>
    <message>
        <source>%1 is done, and returns.</source>
        <translation>%1 执行完毕，返回。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 返回 %2。</translation>
    </message>
    <message>
        <source>Line %1 calls %2.</source>
        <translation>第 %1 行调用 %2。</translation>
    </message>
    <message>
        <source>The input is %1. Line %2 runs first.</source>
        <translation>输入是 %1。先执行第 %2 行。</translation>
    </message>
    <message>
        <source>Line %1 runs next.</source>
        <translation>接下来执行第 %1 行。</translation>
    </message>
    <message>
        <source>The trace stops here, at its limit of %1 steps. The program would go on.</source>
        <translation>已到 %1 步的上限，跟踪到此为止。程序本身还会继续运行。</translation>
    </message>
    <message>
        <source>The trace stops here, with %1 calls under way. Is a base case missing?</source>
        <translation>调用已有 %1 层，跟踪到此为止。是不是少了递归边界？</translation>
    </message>
    <message>
        <source>The trace stops here: the program passed a limit on time or output.</source>
        <translation>程序超出了时间或输出的上限，跟踪到此为止。</translation>
    </message>
</context>
<context>
    <name>gui::RaceLanes</name>
    <message>
        <source>Ready, go! Who brings the discs to the dashed places first?</source>
        <translation>预备，开始！看谁先把圆盘移到虚线的位置。</translation>
    </message>
    <message>
        <source>%1 was first, but %2 needed fewer moves.</source>
        <translation>%1先完成，但%2用的步数更少。</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins, in %n move(s)!</source>
        <translation>
            <numerusform>%1赢了，用了 %n 步！</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>已走 %1 步</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右边</translation>
    </message>
</context>
<context>
    <name>gui::RecursionView</name>
    <message>
        <source>Move %1 of %2</source>
        <translation>已走 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Line %1 makes a call. What are its arguments?</source>
        <translation>第 %1 行要调用函数了，参数是什么？</translation>
    </message>
</context>
<context>
    <name>gui::ResultWords</name>
    <message>
        <source>%1 is not one of this task’s inputs, so the output is not checked.</source>
        <translation>%1 不是这道题的合法输入，所以不检查输出。</translation>
    </message>
    <message>
        <source>(nothing was printed)</source>
        <translation>（没有任何输出）</translation>
    </message>
    <message>
        <source>The whole message</source>
        <translation>完整的错误信息</translation>
    </message>
    <message>
        <source>Output for the input %1</source>
        <translation>输入 %1 时的输出</translation>
    </message>
</context>
<context>
    <name>gui::ResultsTable</name>
    <message>
        <source>(bye)</source>
        <translation>（轮空）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2（%3）</translation>
    </message>
    <message>
        <source>moves in the last try</source>
        <translation>最后一次的步数</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>失误次数</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>解出题数</translation>
    </message>
    <message>
        <source>wrong moves in each</source>
        <translation>各题走错次数</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>对手分</translation>
    </message>
    <message>
        <source>opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>moves in the best try</source>
        <translation>最好一次的步数</translation>
    </message>
</context>
<context>
    <name>gui::ResultsWords</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message numerus="yes">
        <source>%n got it wrong</source>
        <translation>
            <numerusform>%n 人走错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved it</source>
        <translation>
            <numerusform>%n 人解出</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (opponents: %2)</source>
        <translation>%1（对手分 %2）</translation>
    </message>
</context>
<context>
    <name>gui::ReviewPanel</name>
    <message>
        <source>There are no moves to review yet.</source>
        <translation>还没有可以点评的着法。</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在点评…</translation>
    </message>
    <message>
        <source>Finding %1 of %2
Move %3: %4 %5</source>
        <translation>点评 %1 / %2
第 %3 手：%4 %5</translation>
    </message>
    <message>
        <source>A review shows what was overlooked, and how the chances went.</source>
        <translation>点评会指出漏看了什么，以及胜率是怎样变化的。</translation>
    </message>
    <message>
        <source>The coach found no slip in these moves.</source>
        <translation>教练没有在这些着法里发现失误。</translation>
    </message>
    <message>
        <source>%1 Go back to the finding at move %2.</source>
        <translation>%1请往前翻，看第 %2 手的点评。</translation>
    </message>
</context>
<context>
    <name>gui::RowList</name>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>gui::SettingsDialog</name>
    <message>
        <source>Gomocup engines (pbrain*)</source>
        <translation>Gomocup 引擎 (pbrain*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>“%1” is not a program that can be run.</source>
        <translation>“%1”不是可以运行的程序。</translation>
    </message>
</context>
<context>
    <name>gui::Stage</name>
    <message>
        <source>Stage</source>
        <translation>演示区</translation>
    </message>
</context>
<context>
    <name>gui::StageCards</name>
    <message>
        <source>② The largest to C</source>
        <translation>② 最大的移到 C</translation>
    </message>
    <message numerus="yes">
        <source>① Top %n disc(s) to B</source>
        <translation>
            <numerusform>① 上面 %n 个移到 B</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>③ The %n disc(s) to C</source>
        <translation>
            <numerusform>③ 再把 %n 个移到 C</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::StagePicker</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>共 %2 个，已完成 %1 个</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>一手棋</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>两手棋</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>三手棋</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合进攻</translation>
    </message>
    <message>
        <source>Short attacks</source>
        <translation>短的进攻</translation>
    </message>
    <message>
        <source>Longer attacks</source>
        <translation>长的进攻</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>多算几步</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很难</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
</context>
<context>
    <name>gui::StepModel</name>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小数</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
</context>
<context>
    <name>gui::StorageWarnings</name>
    <message>
        <source>Not saved</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Your game is not saved: %1</source>
        <translation>你的对局没有保存成功：%1</translation>
    </message>
    <message>
        <source>If you quit now, the unsaved moves are lost.</source>
        <translation>现在退出，没有保存的着法就会丢失。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Your game is not saved: %1. Trivium keeps trying.</source>
        <translation>你的对局没有保存成功：%1。三趣会继续尝试。</translation>
    </message>
    <message>
        <source>The stored game %1 cannot be opened, and is left as it is: %2</source>
        <translation>无法打开存档 %1，文件原样保留：%2</translation>
    </message>
    <message>
        <source>it is damaged, or from a later Trivium</source>
        <translation>文件已损坏，或来自更新版本的三趣</translation>
    </message>
    <message>
        <source>Your games lists the others.</source>
        <translation>其余的见“我的对局”。</translation>
    </message>
    <message>
        <source>Your progress is not saved: %1.</source>
        <translation>学习进度没有保存：%1。</translation>
    </message>
    <message>
        <source>The file with the learners’ progress was damaged. It is kept as %1, and a new one is started.</source>
        <translation>学习进度文件损坏了。它已改名为 %1 保留下来，进度将重新记录。</translation>
    </message>
</context>
<context>
    <name>gui::StudyView</name>
    <message>
        <source>The move and all that followed it are deleted.</source>
        <translation>这一手及其后续已删除。</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>You have worked on this game here before. This is the original.</source>
        <translation>你以前在这里修改过这局棋，现在显示的是原谱。</translation>
    </message>
    <message>
        <source>Open my version</source>
        <translation>打开我改过的</translation>
    </message>
    <message>
        <source>Stay with this</source>
        <translation>就看原谱</translation>
    </message>
    <message>
        <source>This library is too large to change or save. Copy the branch from here to work on it.</source>
        <translation>这个开局库太大，不能修改或保存。把从这里开始的分支复制出来，就可以编辑了。</translation>
    </message>
    <message>
        <source>Copy this branch out</source>
        <translation>将此分支复制为新棋谱</translation>
    </message>
    <message>
        <source>The record has this line already.</source>
        <translation>棋谱里已经有这路变化了。</translation>
    </message>
    <message>
        <source>Your last study is kept in Your games.</source>
        <translation>刚才研究的棋谱已保存在“我的对局”里。</translation>
    </message>
    <message>
        <source>This is a copy of the branch. Undo returns to the full record.</source>
        <translation>这是该分支的副本。撤销可回到完整的棋谱。</translation>
    </message>
    <message>
        <source>The branch has over %1 moves, so only this line is copied. Undo returns to the full record.</source>
        <translation>这个分支超过 %1 个着法，所以只复制了当前这一路。撤销可回到完整的棋谱。</translation>
    </message>
</context>
<context>
    <name>gui::StudyWords</name>
    <message>
        <source>Set up a position</source>
        <translation>摆一个局面</translation>
    </message>
    <message>
        <source>Tap a point to put a stone there, or a stone to take it away.</source>
        <translation>点空位放上棋子，点棋子把它拿走。</translation>
    </message>
    <message>
        <source>Mark points</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Tap a point to mark it, and again to clear it.</source>
        <translation>点一个交叉点加上标记，再点一次清除。</translation>
    </message>
    <message>
        <source>This line is impossible</source>
        <translation>这个变化走不通</translation>
    </message>
    <message>
        <source>At %1 the game was already over.</source>
        <translation>下到 %1 时，对局已经结束了。</translation>
    </message>
    <message>
        <source>At %1 the point was taken.</source>
        <translation>下到 %1 时，那个点上已经有棋子了。</translation>
    </message>
    <message>
        <source>Study a game</source>
        <translation>研究一盘棋</translation>
    </message>
    <message>
        <source>Open, drop or paste one, or place stones here.</source>
        <translation>打开、拖入或粘贴一份棋谱，也可以直接在棋盘上摆。</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>主线 %n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>还没有落子。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3 %4.</source>
        <translation>第 %1 手（共 %2 手）：%3 %4。</translation>
    </message>
    <message>
        <source>A library of %1 moves, for reading only.</source>
        <translation>开局库，共 %1 个着法，只读。</translation>
    </message>
    <message>
        <source>Changed since it was saved in %1</source>
        <translation>保存到 %1 之后又有改动</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>已保存到 %1</translation>
    </message>
</context>
<context>
    <name>gui::Tab</name>
    <message>
        <source>Views</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>gui::TeachView</name>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>这节课就到这里。</translation>
    </message>
    <message numerus="yes">
        <source>This page: %n minute(s)</source>
        <translation>
            <numerusform>本页：%n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the timer away</source>
        <translation>收起计时器</translation>
    </message>
</context>
<context>
    <name>gui::TeacherControls</name>
    <message>
        <source>There is no display %1, so this one is used.</source>
        <translation>没有第 %1 个屏幕，已改用当前屏幕。</translation>
    </message>
</context>
<context>
    <name>gui::TermsDialog</name>
    <message>
        <source>%1 plays</source>
        <translation>%1执</translation>
    </message>
    <message>
        <source>Rule and clock</source>
        <translation>规则与计时</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>First, laying the opening</source>
        <translation>先手，摆开局</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Second, picking a side</source>
        <translation>后手，选黑白</translation>
    </message>
</context>
<context>
    <name>gui::TimerRing</name>
    <message>
        <source>Time left: %1</source>
        <translation>剩余时间：%1</translation>
    </message>
</context>
<context>
    <name>gui::TowerView</name>
    <message>
        <source>source</source>
        <translation>起始柱</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>辅助柱</translation>
    </message>
</context>
<context>
    <name>gui::TraceView</name>
    <message>
        <source>Besides the %1 with equal digits, %2 four-digit numbers now fall to 0. Try 2111.</source>
        <translation>除了各位相同的 %1 个，还有 %2 个四位数会变成 0。试试 2111。</translation>
    </message>
    <message>
        <source>Start with this number.</source>
        <translation>从这个数开始。</translation>
    </message>
    <message>
        <source>Go on with the result.</source>
        <translation>用上一步的得数接着算。</translation>
    </message>
    <message>
        <source>Sort its digits from large to small: that is the largest number they make.</source>
        <translation>把各位数字从大到小排列，得到最大数。</translation>
    </message>
    <message>
        <source>Sort them from small to large: that is the smallest.</source>
        <translation>再从小到大排列，得到最小数。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Subtract. A dot marks each digit that lends one to its right.</source>
        <translation>两数相减。不够减就从前一位退 1，点上退位点。</translation>
    </message>
    <message>
        <source>The wall is cleared.</source>
        <translation>已全部清空。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>And what becomes of %1?</source>
        <translation>%1 再算一步会怎样？</translation>
    </message>
    <message>
        <source>%1 again! That is why it stays.</source>
        <translation>又是 %1！所以它再也出不来。</translation>
    </message>
    <message>
        <source>What is the difference?</source>
        <translation>差是多少？</translation>
    </message>
</context>
<context>
    <name>gui::TransportBar</name>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>gui::ViewPicker</name>
    <message>
        <source>Choose any tab and view, and arrange it as the page should begin.</source>
        <translation>任选一个标签页和画面，摆成这一页开始时的样子。</translation>
    </message>
    <message>
        <source>Take this view</source>
        <translation>就用这个画面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A page cannot show this. Go to a tower, a number, a board or a worksheet first.</source>
        <translation>这个画面不能放进课例。请先打开汉诺塔、数字黑洞、棋盘或学习单。</translation>
    </message>
</context>
<context>
    <name>gui::Wall</name>
    <message>
        <source>The class’s work</source>
        <translation>全班进展</translation>
    </message>
    <message>
        <source>If nobody gets in, check these</source>
        <translation>如果没人进得来，请检查这几项</translation>
    </message>
    <message>
        <source>Names appear here as pupils join.</source>
        <translation>学生加入后，名字会出现在这里。</translation>
    </message>
    <message>
        <source>There are no results yet.</source>
        <translation>还没有结果。</translation>
    </message>
    <message>
        <source>Pupils, by the moves of their best try</source>
        <translation>人数（按最好一次的步数）</translation>
    </message>
</context>
<context>
    <name>gui::WallButtons</name>
    <message>
        <source>Show the answers</source>
        <translation>公布答案</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>公布结果</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Each pupil</source>
        <translation>按学生看</translation>
    </message>
    <message>
        <source>Each puzzle</source>
        <translation>按题目看</translation>
    </message>
    <message>
        <source>The choices</source>
        <translation>看选项</translation>
    </message>
</context>
<context>
    <name>gui::WallModel</name>
    <message>
        <source>“%1” is not a number of three or four digits.</source>
        <translation>“%1”不是三位数或四位数。</translation>
    </message>
    <message>
        <source>The wall holds at most %1 numbers.</source>
        <translation>最多只能放 %1 个数。</translation>
    </message>
    <message>
        <source>%1 does not fit: this wall is for %2 digits.</source>
        <translation>%1 放不进去：这张图只放 %2 位数。</translation>
    </message>
    <message>
        <source>All digits of %1 are equal. Pick another number.</source>
        <translation>%1 的各位数字都相同，请换一个数。</translation>
    </message>
</context>
<context>
    <name>gui::WatchView</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>The list of moves is copied.</source>
        <translation>步骤已复制。</translation>
    </message>
    <message>
        <source>Speed: 1 move a second</source>
        <translation>速度：每秒 1 步</translation>
    </message>
    <message>
        <source>Speed: %1 moves a second</source>
        <translation>速度：每秒 %1 步</translation>
    </message>
    <message>
        <source>Type a move number from 0 to %1.</source>
        <translation>请输入 0 到 %1 之间的步数。</translation>
    </message>
    <message numerus="yes">
        <source>%n disc(s)</source>
        <translation>
            <numerusform>%n 个盘</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>已走 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Moves with four pegs: %1. With three: %2.</source>
        <translation>四根柱子要 %1 步，三根柱子要 %2 步。</translation>
    </message>
    <message>
        <source>At one move a second: %1 so far, of %2.</source>
        <translation>若每秒搬一次：已过去 %1，共需 %2。</translation>
    </message>
    <message>
        <source>%1 moves are too many to copy or save; the limit is %2. Choose fewer discs.</source>
        <translation>%1 步太多了，无法复制或保存；上限是 %2 步。请减少圆盘数。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>已走 %1 步</translation>
    </message>
</context>
<context>
    <name>gui::WhyView</name>
    <message>
        <source>Type a number with %1 digits.</source>
        <translation>请输入一个 %1 位数。</translation>
    </message>
    <message>
        <source>%1 of the exam’s %2 numbers are now sorted wrongly. For example:</source>
        <translation>各位数字不同的 %2 个数中，现在有 %1 个会排错。例如：</translation>
    </message>
    <message>
        <source>%1: a wrong count</source>
        <translation>%1：步数算错</translation>
    </message>
    <message>
        <source>%1: a negative number</source>
        <translation>%1：出现负数</translation>
    </message>
    <message>
        <source>%1: an endless loop</source>
        <translation>%1：死循环</translation>
    </message>
    <message>
        <source>Step forward to follow it, or tap a number. Equal digits go to zero instead.</source>
        <translation>往下走一步看它去哪儿，也可以点一个数。各位数字都相同的数会变成 0。</translation>
    </message>
    <message>
        <source>One step always gives one of these %1 numbers, and all fall into %2.</source>
        <translation>算一步，只会得到这 %1 个数；它们都掉进 %2。</translation>
    </message>
    <message>
        <source>Of the numbers from %1 to %2, %3 become %4 in one step.</source>
        <translation>从 %1 到 %2，有 %3 个数算一步就得到 %4。</translation>
    </message>
    <message>
        <source>Of the other %1 numbers here, only %2 can reach %3 in one step.</source>
        <translation>图中另外 %1 个数里，只有 %2 再算一步就得到 %3。</translation>
    </message>
</context>
<context>
    <name>gui::WorkView</name>
    <message>
        <source>This work would give the answer away.</source>
        <translation>显示它会透露答案。</translation>
    </message>
    <message>
        <source>There is no work to show yet.</source>
        <translation>还没有可以显示的内容。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>May now join from another device, by the same name</source>
        <translation>现在可以在另一台设备上用同一个名字加入</translation>
    </message>
    <message>
        <source>Let them join from another device</source>
        <translation>允许换一台设备加入</translation>
    </message>
    <message>
        <source>Pair them again</source>
        <translation>恢复安排对局</translation>
    </message>
    <message>
        <source>Let them sit out</source>
        <translation>暂不安排对局</translation>
    </message>
    <message>
        <source>Remove from the class</source>
        <translation>移出课堂</translation>
    </message>
    <message>
        <source>Remove the pupil and their results</source>
        <translation>移出这位学生并去掉其成绩</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>学生的名字</translation>
    </message>
    <message>
        <source>The moves are hidden, since they would give the answer away.</source>
        <translation>为了不泄露答案，着法暂不显示。</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>已走 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>gui::WorkWords</name>
    <message>
        <source>%1 (Black) against %2 (White)</source>
        <translation>%1（黑）对 %2（白）</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>%1 is away</source>
        <translation>%1已掉线</translation>
    </message>
    <message>
        <source>step forward for the solution</source>
        <translation>往后翻可看解法</translation>
    </message>
</context>
<context>
    <name>gui::Worksheet</name>
    <message>
        <source>The digit black hole</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>Name ____________________    Class __________    Date __________</source>
        <translation>姓名 ____________________    班级 __________    日期 __________</translation>
    </message>
    <message>
        <source>Arrange the digits into the largest and the smallest number, and subtract. Do the same with each result, keeping any zero in front. Where do you end up?</source>
        <translation>把各位数字排成最大数和最小数，再相减。对每次的得数重复这样做，前面的 0 要保留。最后你得到了什么？</translation>
    </message>
    <message>
        <source>Find the slip, and put it right.</source>
        <translation>找出错误，并改正。</translation>
    </message>
    <message>
        <source>Find digits whose first step gives %1.</source>
        <translation>哪些数算一步就得到 %1？</translation>
    </message>
    <message>
        <source>Start with %1. Stop when a result repeats.</source>
        <translation>从 %1 开始算，得数重复就停下。</translation>
    </message>
    <message>
        <source>This is one of several answers.</source>
        <translation>答案不唯一。</translation>
    </message>
    <message>
        <source>Is there more than one answer?</source>
        <translation>答案只有一个吗？</translation>
    </message>
    <message>
        <source>The Tower of Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Move one top disc at a time, and never put a disc on a smaller one. Use as few moves as you can.</source>
        <translation>每次只能移动最上面的一个圆盘，大圆盘不能放在小圆盘上面。步数越少越好。</translation>
    </message>
    <message>
        <source>Fill in the table.</source>
        <translation>填一填。</translation>
    </message>
    <message>
        <source>Move %1 discs from %2 to %3. Draw the tower after each move.</source>
        <translation>把 %1 个圆盘从 %2 移到 %3，画出每一步之后的样子。</translation>
    </message>
    <message>
        <source>Move %1 discs from %2 to %3 in three big moves. Draw each, and count its moves.</source>
        <translation>分三大步把 %1 个圆盘从 %2 移到 %3。画一画，再算一算各用几步。</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>First move, from A to C</source>
        <translation>从 A 移到 C 的第一步</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>学习单编号 %1</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1（答案）</translation>
    </message>
</context>
<context>
    <name>gui::WorksheetView</name>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>There are %1 different exercises of this kind.</source>
        <translation>这类题目共有 %1 道。</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) of exercises, and as many with the answers.</source>
        <translation>
            <numerusform>练习 %n 页，答案 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer to exercise %1 of %2</source>
        <translation>第 %1 题的答案（共 %2 题）</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>第 %1 题（共 %2 题）</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>No sheet has that number. It is printed at the foot of each page, and has eight digits.</source>
        <translation>没有这个编号的学习单。编号有 8 位，印在每一页的下方。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>学习单编号 %1</translation>
    </message>
</context>
<context>
    <name>gui::WriteView</name>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Your program stays here, since it could not be put aside: %1</source>
        <translation>当前的程序没能另存一份，所以仍留在这里：%1</translation>
    </message>
    <message>
        <source>Programs (*.c *.cpp *.cc *.cxx *.py)</source>
        <translation>程序 (*.c *.cpp *.cc *.cxx *.py)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The program is not saved. Save it as a file elsewhere, or it is lost.</source>
        <translation>程序还没有保存。请另存到别处，否则会丢失。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Write a program first, or open one.</source>
        <translation>请先写一个程序，或者打开一个。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>This text is not being kept on disk: %1</source>
        <translation>这些内容没能自动保存：%1</translation>
    </message>
    <message>
        <source>See the tower</source>
        <translation>在塔上看</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>算一算 %1</translation>
    </message>
    <message>
        <source>Only a program in Python can be stepped through.</source>
        <translation>只有 Python 程序可以单步跟踪。</translation>
    </message>
    <message>
        <source>Saved %1 in UTF-8. An editor that expects GBK, such as Dev-C++ 5, shows its Chinese wrongly.</source>
        <translation>已用 UTF-8 编码保存 %1。Dev-C++ 5 等按 GBK 读取的编辑器会把其中的中文显示成乱码。</translation>
    </message>
    <message>
        <source>A changed copy of %1</source>
        <translation>%1 的副本（已修改）</translation>
    </message>
</context>
<context>
    <name>judge::Homework</name>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>里面的文件超过了 %1 个。</translation>
    </message>
    <message>
        <source>It holds no file that ends in .c, .cpp or .py.</source>
        <translation>里面没有 .c、.cpp 或 .py 文件。</translation>
    </message>
</context>
<context>
    <name>judge::SourceFile</name>
    <message>
        <source>Its name does not end in .c, .cpp or .py, as a program’s does.</source>
        <translation>程序的文件名应以 .c、.cpp 或 .py 结尾。</translation>
    </message>
    <message>
        <source>Not .c, .cpp or .py</source>
        <translation>不是 .c、.cpp 或 .py</translation>
    </message>
</context>
<context>
    <name>judge::TextFile</name>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>这是二进制文件，不是文本。</translation>
    </message>
    <message>
        <source>Binary file</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>文件太大</translation>
    </message>
</context>
<context>
    <name>judge::Words</name>
    <message>
        <source>It names a peg that does not exist.</source>
        <translation>没有这根柱子。</translation>
    </message>
    <message>
        <source>It moves a disc from %1 to %1 itself.</source>
        <translation>圆盘不能从 %1 移到 %1 自己。</translation>
    </message>
    <message>
        <source>There is no disc on %1 to move.</source>
        <translation>%1 上没有圆盘可移。</translation>
    </message>
    <message>
        <source>It names disc %1, but the top disc on %2 is disc %3.</source>
        <translation>要移的是 %1 号圆盘，但 %2 最上面的是 %3 号。</translation>
    </message>
    <message>
        <source>Disc %1 cannot go from %2 onto the smaller disc %3 on %4.</source>
        <translation>%1 号圆盘不能从 %2 放到 %4 上较小的 %3 号圆盘上面。</translation>
    </message>
    <message numerus="yes">
        <source>The tower reaches %1 in %n move(s), the fewest possible.</source>
        <translation>
            <numerusform>整座塔移到了 %1，用了 %n 步，正是最少步数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tower reaches %1, but in %n move(s), where %2 would do.</source>
        <translation>
            <numerusform>整座塔移到了 %1，但用了 %n 步，其实 %2 步就够了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stops after %n move(s), and the tower is not yet on %1.</source>
        <translation>
            <numerusform>走了 %n 步就停了，塔还没有全部移到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole tower ends on %1 instead of %2.</source>
        <translation>整座塔移到了 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Line %1 of the output is an illegal move. %2</source>
        <translation>输出的第 %1 行违规。%2</translation>
    </message>
    <message>
        <source>%1, %2 and %3 were read as the pegs A, B and C.</source>
        <translation>%1、%2、%3 被当作柱子 A、B、C。</translation>
    </message>
    <message>
        <source>The pegs’ names were read as A, B and C.</source>
        <translation>柱子的名称被当作 A、B、C。</translation>
    </message>
    <message>
        <source>They are a move’s last two numbers.</source>
        <translation>每一步的最后两个数是柱子。</translation>
    </message>
    <message>
        <source>They stand around another number.</source>
        <translation>两根柱子之间夹着另一个数。</translation>
    </message>
    <message>
        <source>They come before another number.</source>
        <translation>两根柱子后面跟着另一个数。</translation>
    </message>
    <message>
        <source>The discs were read as numbered from 0, so disc 0 is shown as 1.</source>
        <translation>圆盘被当作从 0 开始编号，所以 0 号圆盘显示为 1 号。</translation>
    </message>
    <message>
        <source>The discs were read as numbered from the largest down.</source>
        <translation>圆盘被当作从最大的开始编号。</translation>
    </message>
    <message>
        <source>No move was found. A move names two pegs, as in A-&gt;C or “move 1 from A to C”.</source>
        <translation>没有找到任何移动。每一步应写出两根柱子，例如 A-&gt;C 或“第1个盘从A到C”。</translation>
    </message>
    <message>
        <source>Read n, and print the moves that take n discs from A to C.</source>
        <translation>输入 n，输出把 n 个圆盘从 A 移到 C 的每一步。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Input %1: %2</source>
        <translation>输入 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Input %1: expected %n move(s) from A to C. %2</source>
        <translation>
            <numerusform>输入 %1：应当用 %n 步从 A 移到 C。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Input %1: expected %2. %3</source>
        <translation>输入 %1：应当输出 %2。%3</translation>
    </message>
    <message>
        <source>Input %1: it prints %2, which is right.</source>
        <translation>输入 %1：程序输出 %2，答案正确。</translation>
    </message>
    <message>
        <source>Input %1: expected %2, but it prints %3.</source>
        <translation>输入 %1：应当输出 %2，实际输出 %3。</translation>
    </message>
    <message>
        <source>Input %1: expected %2, but it prints no count.</source>
        <translation>输入 %1：应当输出 %2，但程序没有输出步数。</translation>
    </message>
    <message>
        <source>It was still running after %1 seconds. Does a loop never end?</source>
        <translation>运行了 %1 秒还没有结束。是不是有死循环？</translation>
    </message>
    <message>
        <source>It wrote more than its limit allows. Does a loop that prints never end?</source>
        <translation>输出超过了上限。是不是在死循环里不停地输出？</translation>
    </message>
    <message>
        <source>Line %1 waits for more input, but the task gives only one number.</source>
        <translation>第 %1 行还在等待输入，但这道题只给一个数。</translation>
    </message>
    <message>
        <source>The stack overflowed: the recursion never reaches a base case.</source>
        <translation>栈溢出了：递归一直到不了递归边界。</translation>
    </message>
    <message>
        <source>It asked for more than %1 MiB of memory.</source>
        <translation>程序申请的内存超过了 %1 MiB。</translation>
    </message>
    <message>
        <source>It used memory that is not its own. Look for a recursion with no base case, an index past an array’s end, or scanf without &amp;.</source>
        <translation>程序访问了不属于它的内存。请检查：递归是否缺少递归边界、数组下标是否越界、scanf 是否漏了 &amp;。</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>程序除以了 0。</translation>
    </message>
    <message>
        <source>It ended with the status %1 instead of 0.</source>
        <translation>程序的返回值是 %1，而不是 0。</translation>
    </message>
    <message>
        <source>The system ended it.</source>
        <translation>程序被系统终止。</translation>
    </message>
    <message>
        <source>The compiler did not finish.</source>
        <translation>编译没有完成。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Only %1 itself is wrong: the loop runs once before it tests, as a do-while does. Test first.</source>
        <translation>只有 %1 本身算错：循环先做了一次才判断，就像 do-while 那样。应当先判断。</translation>
    </message>
    <message>
        <source>Every count is one too many. Start at 0, and stop as soon as n is %1.</source>
        <translation>每个答案都多了 1。应当从 0 数起，n 一变成 %1 就停。</translation>
    </message>
    <message>
        <source>Every count is one too few. The step that reaches %1 counts too.</source>
        <translation>每个答案都少了 1。得到 %1 的那一步也要算上。</translation>
    </message>
    <message>
        <source>A leading zero is dropped: 999 must be treated as 0999, with four digits.</source>
        <translation>开头的 0 被去掉了：999 要当作四位的 0999 来算。</translation>
    </message>
    <message>
        <source>The results are those of two swaps. Sorting three digits takes three.</source>
        <translation>结果和只交换两次的程序一样。给三个数排序需要三次交换。</translation>
    </message>
    <message>
        <source>It prints where the number ends, not how many steps it takes.</source>
        <translation>程序输出的是最后得到的数，而不是步数。</translation>
    </message>
    <message>
        <source>B and C are exchanged. Check their order where the function is first called.</source>
        <translation>B 和 C 弄反了。请检查最初调用函数时它们的顺序。</translation>
    </message>
    <message>
        <source>A and C are exchanged: the moves go from the target to the source.</source>
        <translation>A 和 C 弄反了：圆盘是从目标柱往起始柱移的。</translation>
    </message>
    <message>
        <source>The first recursive call has its pegs exchanged. It must move n − 1 discs from the source to the spare.</source>
        <translation>第一次递归调用的柱子弄反了。它应当把 n − 1 个圆盘从起始柱移到辅助柱。</translation>
    </message>
    <message>
        <source>The second recursive call has its pegs exchanged. It must move n − 1 discs from the spare to the target.</source>
        <translation>第二次递归调用的柱子弄反了。它应当把 n − 1 个圆盘从辅助柱移到目标柱。</translation>
    </message>
    <message>
        <source>Both recursive calls have their pegs exchanged. Check which parameter is the target and which the spare.</source>
        <translation>两次递归调用的柱子都弄反了。请分清哪个参数是目标柱，哪个是辅助柱。</translation>
    </message>
    <message>
        <source>It moves one disc too many. Check the base case.</source>
        <translation>多移了一个圆盘。请检查递归边界。</translation>
    </message>
    <message>
        <source>It moves one disc too few. Check the base case.</source>
        <translation>少移了一个圆盘。请检查递归边界。</translation>
    </message>
    <message>
        <source>Tests after the first round</source>
        <translation>先循环后判断</translation>
    </message>
    <message>
        <source>Counts one too many</source>
        <translation>步数多 1</translation>
    </message>
    <message>
        <source>Counts one too few</source>
        <translation>步数少 1</translation>
    </message>
    <message>
        <source>Drops a leading zero</source>
        <translation>去掉了开头的 0</translation>
    </message>
    <message>
        <source>A swap is missing</source>
        <translation>少一次交换</translation>
    </message>
    <message>
        <source>Prints no count</source>
        <translation>没有输出步数</translation>
    </message>
    <message>
        <source>B and C exchanged</source>
        <translation>B、C 弄反</translation>
    </message>
    <message>
        <source>A and C exchanged</source>
        <translation>A、C 弄反</translation>
    </message>
    <message>
        <source>Pegs of the first call</source>
        <translation>第一次调用的柱子</translation>
    </message>
    <message>
        <source>Pegs of the second call</source>
        <translation>第二次调用的柱子</translation>
    </message>
    <message>
        <source>Pegs of both calls</source>
        <translation>两次调用的柱子</translation>
    </message>
    <message>
        <source>One disc too many</source>
        <translation>多移一个圆盘</translation>
    </message>
    <message>
        <source>One disc too few</source>
        <translation>少移一个圆盘</translation>
    </message>
    <message>
        <source>Endless loop?</source>
        <translation>死循环？</translation>
    </message>
    <message>
        <source>Waits for more input</source>
        <translation>等待更多输入</translation>
    </message>
    <message>
        <source>Endless recursion</source>
        <translation>无穷递归</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Memory or stack fault</source>
        <translation>越界或栈溢出</translation>
    </message>
    <message>
        <source>Divides by zero</source>
        <translation>除以 0</translation>
    </message>
    <message>
        <source>Exit status %1</source>
        <translation>返回值 %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Prints no move</source>
        <translation>没有输出移动</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>有一步违规</translation>
    </message>
    <message>
        <source>Too many moves</source>
        <translation>步数太多</translation>
    </message>
    <message>
        <source>Does not reach C</source>
        <translation>没有移到 C</translation>
    </message>
    <message>
        <source>%1: %2 of %3 cases passed.</source>
        <translation>%1：共 %3 个测试点，通过 %2 个。</translation>
    </message>
    <message>
        <source>Judging stopped at the input %1. %2</source>
        <translation>评测在输入 %1 处停止。%2</translation>
    </message>
    <message>
        <source>Python 3 could not be used: %1</source>
        <translation>无法使用 Python 3：%1</translation>
    </message>
    <message>
        <source>The compiler could not be used: %1</source>
        <translation>无法使用编译器：%1</translation>
    </message>
    <message>
        <source>Python was not found. Install Python 3 from python.org.</source>
        <translation>没有找到 Python。请从 python.org 安装 Python 3。</translation>
    </message>
    <message>
        <source>No compiler was found. Install Dev-C++, or Code::Blocks with MinGW.</source>
        <translation>没有找到编译器。请安装 Dev-C++，或者带 MinGW 的 Code::Blocks。</translation>
    </message>
    <message>
        <source>Python was not found. Install the package python3.</source>
        <translation>没有找到 Python。请安装软件包 python3。</translation>
    </message>
    <message>
        <source>No compiler was found. Install the package g++ or clang.</source>
        <translation>没有找到编译器。请安装软件包 g++ 或 clang。</translation>
    </message>
    <message>
        <source>Read a number of three different digits, and print how many steps take it to 495. 352 gives 4.</source>
        <translation>输入各位数字互不相同的三位数，输出它变到 495 的步数。如 352 输出 4。</translation>
    </message>
    <message>
        <source>Read a number of four digits, not all equal, and print how many steps take it to 6174. 3524 gives 3.</source>
        <translation>输入各位数字不全相同的四位数，输出它变到 6174 的步数。如 3524 输出 3。</translation>
    </message>
    <message>
        <source>This is no sandbox. A program run here can read or delete your files, and use the network. Run only code that you trust.</source>
        <translation>程序将直接在本机运行，没有沙箱：它可以读取、删除你的文件，也可以联网。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Line %1 is legal, but is the first to leave the shortest way.</source>
        <translation>第 %1 行不违规，但从这里开始偏离了最短路线。</translation>
    </message>
    <message>
        <source>One column of numbers was read as counting the moves.</source>
        <translation>有一列数被当作步数。</translation>
    </message>
    <message>
        <source>One column of numbers was read as discs, with 1 for the smallest.</source>
        <translation>有一列数被当作圆盘编号，最小的是 1 号。</translation>
    </message>
    <message>
        <source>It has a special space that only looks like a plain one. Type its spaces again.</source>
        <translation>这一行有全角空格之类的特殊空格。请重新输入这些空格。</translation>
    </message>
    <message>
        <source>“%1” is a Chinese symbol. Type it again with the English keyboard.</source>
        <translation>“%1”是中文符号，请切换到英文输入法重新输入。</translation>
    </message>
    <message>
        <source>Only Windows has %1, and the task does not need it.</source>
        <translation>只有 Windows 才有 %1，这道题也用不到它。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It calls freopen, but this task uses standard input and output. Take those lines out.</source>
        <translation>程序用了 freopen，但这道题使用标准输入输出。请去掉这几行。</translation>
    </message>
    <message>
        <source>Chinese symbol</source>
        <translation>用了中文符号</translation>
    </message>
    <message>
        <source>Empty file</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>用了 %1</translation>
    </message>
    <message>
        <source>Its answer is the same for every input. Does it use the number that it reads?</source>
        <translation>不管输入什么，答案都一样。程序用到读入的数了吗？</translation>
    </message>
    <message>
        <source>The counts are huge, as when a counter is never set. Start it at 0.</source>
        <translation>步数大得离谱，像是计数变量没有赋初值。应当从 0 开始。</translation>
    </message>
    <message>
        <source>Ignores the input</source>
        <translation>没有用到输入</translation>
    </message>
    <message>
        <source>Counter never set</source>
        <translation>计数变量没赋初值</translation>
    </message>
    <message>
        <source>It cannot be run.</source>
        <translation>程序无法运行。</translation>
    </message>
    <message>
        <source>Accepted: all %1 cases passed.</source>
        <translation>%1 个测试点全部通过。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 cases passed, with %4 not run.</source>
        <translation>%1：共 %3 个测试点，通过 %2 个，另有 %4 个没有运行。</translation>
    </message>
</context>
<context>
    <name>lan::Server</name>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>端口 %1 已被其他程序占用。</translation>
    </message>
    <message>
        <source>This computer does not have the address given with --bind.</source>
        <translation>这台电脑没有 --bind 指定的地址。</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2</source>
        <translation>无法打开端口 %1：%2</translation>
    </message>
</context>
<context>
    <name>lessons::Fields</name>
    <message>
        <source>“%1” must be %2</source>
        <translation>“%1”应该是：%2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
</context>
<context>
    <name>lessons::Reader</name>
    <message>
        <source>“%1” may have at most %2 characters</source>
        <translation>“%1”最多只能有 %2 个字</translation>
    </message>
    <message>
        <source>nothing may follow [end]</source>
        <translation>[end] 后面不能再有内容</translation>
    </message>
    <message>
        <source>a lesson starts with the line “%1”</source>
        <translation>课例的第一行应该是“%1”</translation>
    </message>
    <message>
        <source>this lesson is of version %1, and needs a newer Trivium</source>
        <translation>这个课例的格式版本是 %1，需要更新版本的三趣</translation>
    </message>
    <message>
        <source>a lesson may have at most %1 pages</source>
        <translation>一个课例最多 %1 页</translation>
    </message>
    <message>
        <source>“%1” is not [page], [picture …] or [end]</source>
        <translation>“%1”不是 [page]、[picture …] 或 [end]</translation>
    </message>
    <message>
        <source>this line needs a name and a colon, or a space in front to continue the line above</source>
        <translation>这一行缺少名称和冒号；如果是接着上一行写，行首要加一个空格</translation>
    </message>
    <message>
        <source>“%1” is given twice; is a [page] line missing?</source>
        <translation>“%1”出现了两次，是不是少了一行 [page]？</translation>
    </message>
    <message>
        <source>“%1” is no field of a lesson; is a [page] line missing?</source>
        <translation>课例开头不能有“%1”，是不是少了一行 [page]？</translation>
    </message>
    <message>
        <source>“%1” is no field of a page; a line that continues the one above needs a space in front</source>
        <translation>页面没有“%1”这一项；如果是接着上一行写，行首要加一个空格</translation>
    </message>
    <message>
        <source>a page has a picture or a view, but not both</source>
        <translation>一页不能同时有图片和互动画面</translation>
    </message>
    <message>
        <source>a picture may have at most %1 MB</source>
        <translation>每张图片最大 %1 MB</translation>
    </message>
    <message>
        <source>the picture that starts here is damaged</source>
        <translation>从这一行开始的图片已损坏</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the file stops before its last line, [end], so part of it may be missing</source>
        <translation>文件没有最后一行 [end]，内容可能不完整</translation>
    </message>
    <message>
        <source>the lesson has no page to show</source>
        <translation>课例里没有可以显示的页面</translation>
    </message>
    <message>
        <source>the file holds no picture “%1”</source>
        <translation>文件里没有图片“%1”</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>a lesson may have at most %1 MB</source>
        <translation>课例文件最大 %1 MB</translation>
    </message>
</context>
<context>
    <name>lessons::SetupWords</name>
    <message>
        <source>another peg than “from”</source>
        <translation>与“from”不同的柱子</translation>
    </message>
    <message>
        <source>A, B or C for each disc</source>
        <translation>每个圆盘对应一个 A、B 或 C</translation>
    </message>
    <message>
        <source>legal moves, as in AC,AB</source>
        <translation>符合规则的走法，如 AC,AB</translation>
    </message>
    <message>
        <source>%1 to %2 digits</source>
        <translation>%1 到 %2 位的数</translation>
    </message>
    <message>
        <source>given in that base</source>
        <translation>该进制下的数</translation>
    </message>
    <message>
        <source>3 or 4 decimal digits</source>
        <translation>十进制的三位数或四位数</translation>
    </message>
    <message>
        <source>up to %1 numbers as long as “number”, none with all digits equal</source>
        <translation>最多 %1 个与“number”位数相同、数字不全相同的数</translation>
    </message>
    <message>
        <source>free points, as in h8,i9</source>
        <translation>没有棋子的点，如 h8,i9</translation>
    </message>
    <message>
        <source>legal moves, as in h8,i9</source>
        <translation>符合规则的着法，如 h8,i9</translation>
    </message>
    <message>
        <source>the number of a worksheet</source>
        <translation>学习单的编号</translation>
    </message>
    <message>
        <source>this view has no setting “%1”, or it is given twice</source>
        <translation>这种画面没有设置项“%1”，或者它出现了两次</translation>
    </message>
    <message>
        <source>a lesson has no view “%1”</source>
        <translation>课例里没有“%1”这种画面</translation>
    </message>
    <message>
        <source>up to %1 moves, as in AC,AB or 1AC,2AB</source>
        <translation>最多 %1 步，例如 AC,AB 或 1AC,2AB</translation>
    </message>
</context>
<context>
    <name>lessons::TaskWords</name>
    <message>
        <source>a number</source>
        <translation>数字黑洞</translation>
    </message>
    <message>
        <source>a choice’s letter</source>
        <translation>某个选项的字母</translation>
    </message>
    <message>
        <source>a level that has this theme</source>
        <translation>有这个主题的难度</translation>
    </message>
    <message>
        <source>a class has no activity “%1”</source>
        <translation>课堂没有“%1”这种活动</translation>
    </message>
    <message>
        <source>only a question has choices: 2 to %1, of up to %2 characters</source>
        <translation>只有提问才有选项：2 到 %1 个，每个最多 %2 个字</translation>
    </message>
    <message>
        <source>this activity has no setting “%1”, or it is given twice</source>
        <translation>这个活动没有“%1”这项设置，或者它写了两次</translation>
    </message>
</context>
<context>
    <name>play::Course</name>
    <message>
        <source>Five in a row</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>Stones go on the crossings</source>
        <translation>棋子下在交叉点上</translation>
    </message>
    <message>
        <source>Black and White take turns, and Black starts. The best first point is the centre, where most rows meet.</source>
        <translation>黑白双方轮流下，黑方先下。第一手最好下在正中央，经过那里的连线最多。</translation>
    </message>
    <message>
        <source>Tap the centre of the board.</source>
        <translation>点一下棋盘的正中央。</translation>
    </message>
    <message>
        <source>That point is H8: column H, row 8. The four other dots are called stars.</source>
        <translation>这个点叫天元，也就是 H8：H 列，第 8 行。另外四个小圆点叫星。</translation>
    </message>
    <message>
        <source>Every point has a name</source>
        <translation>每个点都有名字</translation>
    </message>
    <message>
        <source>Find its letter along the bottom, and its number at the side.</source>
        <translation>先在棋盘下边找字母，再在旁边找数字。</translation>
    </message>
    <message>
        <source>Tap D12 and L4.</source>
        <translation>点出 D12 和 L4。</translation>
    </message>
    <message>
        <source>Five in a row wins</source>
        <translation>连成五子就赢</translation>
    </message>
    <message>
        <source>You have the black stones. Four of them are in a row already.</source>
        <translation>你下黑棋。已经有四颗黑子连成一排了。</translation>
    </message>
    <message>
        <source>Make five in a row.</source>
        <translation>再下一子，连成五子。</translation>
    </message>
    <message>
        <source>The first to make five wins the game.</source>
        <translation>这叫五连。谁先五连，谁就赢。</translation>
    </message>
    <message>
        <source>Slanting rows count too</source>
        <translation>斜着连也算</translation>
    </message>
    <message>
        <source>And the last stone may go in the middle.</source>
        <translation>最后一子也可以下在中间。</translation>
    </message>
    <message>
        <source>Slanting rows and gaps are the easiest to miss.</source>
        <translation>斜线和中间的空位最容易漏看。</translation>
    </message>
    <message>
        <source>Across, down or slanting</source>
        <translation>横、竖、斜都可以</translation>
    </message>
    <message>
        <source>A row needs room: it cannot pass a white stone.</source>
        <translation>连线要有空位，不能穿过白子。</translation>
    </message>
    <message>
        <source>Tap every point where Black makes five.</source>
        <translation>点出黑方能连成五子的所有点。</translation>
    </message>
    <message>
        <source>The row at the bottom is shut at both ends, so it can never be five.</source>
        <translation>最下面的一排两头都被堵住了，永远连不成五子。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>冲四和活四</translation>
    </message>
    <message>
        <source>A four must be blocked</source>
        <translation>冲四必须挡</translation>
    </message>
    <message>
        <source>A four is a row that needs one more stone to be five. White has one.</source>
        <translation>只差一子就五连，而且只有一个点能连，这叫冲四。白方现在就有一个冲四。</translation>
    </message>
    <message>
        <source>Block White’s four.</source>
        <translation>挡住白方的冲四。</translation>
    </message>
    <message>
        <source>Before every move, look for your opponent’s fours.</source>
        <translation>每下一手之前，先看对方有没有冲四。</translation>
    </message>
    <message>
        <source>A four may have a gap</source>
        <translation>冲四的中间可以有空位</translation>
    </message>
    <message>
        <source>Two stones, a gap and two stones are a four as well.</source>
        <translation>两颗子、一个空位、再两颗子，也是冲四。</translation>
    </message>
    <message>
        <source>The only block is the point where White would make five.</source>
        <translation>白方能连成五子的那个点，就是唯一能挡的点。</translation>
    </message>
    <message>
        <source>Make a four yourself</source>
        <translation>自己来冲四</translation>
    </message>
    <message>
        <source>Your three stones are shut in on the left, but there is room on the right.</source>
        <translation>你的三颗子左边被堵住了，右边还有空位。</translation>
    </message>
    <message>
        <source>Tap every point where Black makes a four.</source>
        <translation>点出黑方能冲四的所有点。</translation>
    </message>
    <message>
        <source>Each leaves one way to five, so White can still block it.</source>
        <translation>冲四只有一个点能连成五子，所以白方还挡得住。</translation>
    </message>
    <message>
        <source>An open four cannot be stopped</source>
        <translation>活四挡不住</translation>
    </message>
    <message>
        <source>Four in a row with both ends free is an open four.</source>
        <translation>四颗子连成一排，两头都空着，这叫活四。</translation>
    </message>
    <message>
        <source>Tap every point where Black makes an open four.</source>
        <translation>点出黑方能成活四的所有点。</translation>
    </message>
    <message>
        <source>White can block only one end, and you make five at the other.</source>
        <translation>白方只能挡一头，你就在另一头连成五子。</translation>
    </message>
    <message>
        <source>Win with an open four</source>
        <translation>用活四取胜</translation>
    </message>
    <message>
        <source>This time White answers your move.</source>
        <translation>这一次，你下完白方也会下。</translation>
    </message>
    <message>
        <source>Make an open four, and then five.</source>
        <translation>先成活四，再连成五子。</translation>
    </message>
    <message>
        <source>Whoever makes an open four first usually wins.</source>
        <translation>谁先下出活四，一般就是谁赢。</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>活三和眠三</translation>
    </message>
    <message>
        <source>Stop an open three at once</source>
        <translation>活三要马上挡</translation>
    </message>
    <message>
        <source>An open three can become an open four with one more stone. By then it is too late.</source>
        <translation>再下一子就能成活四的三，叫活三。等它成了活四，就来不及了。</translation>
    </message>
    <message>
        <source>Tap every point that stops this three.</source>
        <translation>点出能挡住这个活三的所有点。</translation>
    </message>
    <message>
        <source>Block right beside it, at either end.</source>
        <translation>紧挨着它挡，哪一头都可以。</translation>
    </message>
    <message>
        <source>A split three is open too</source>
        <translation>跳活三也是活三</translation>
    </message>
    <message>
        <source>If White fills the gap, it is an open four.</source>
        <translation>白方把中间的空位补上，就是活四。</translation>
    </message>
    <message>
        <source>A split three can be stopped in the gap, or at either end.</source>
        <translation>跳活三可以挡在中间，也可以挡在两头。</translation>
    </message>
    <message>
        <source>A closed three can wait</source>
        <translation>眠三不用急着挡</translation>
    </message>
    <message>
        <source>A three that is shut at one end is closed: it can only become a simple four. White has one of each.</source>
        <translation>一头被堵住的三叫眠三，它只能变成冲四。白方有一个活三、一个眠三。</translation>
    </message>
    <message>
        <source>Tap every point that stops the open three.</source>
        <translation>点出能挡住活三的所有点。</translation>
    </message>
    <message>
        <source>The closed three at the top needs no answer yet.</source>
        <translation>上面那个是眠三，暂时不用管它。</translation>
    </message>
    <message>
        <source>Use the stones that you have</source>
        <translation>用上已有的棋子</translation>
    </message>
    <message>
        <source>Your stone on E8 leaves White little room on the left.</source>
        <translation>你在 E8 有一颗子，白方左边的空位不多了。</translation>
    </message>
    <message>
        <source>Even K8 works: between your two stones there is no room for an open four.</source>
        <translation>下在 K8 也可以：白子夹在你的两颗子中间，成不了活四。</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>活二和眠二</translation>
    </message>
    <message>
        <source>Threes grow from twos</source>
        <translation>三是从二长出来的</translation>
    </message>
    <message>
        <source>An open two can become an open three with one more stone.</source>
        <translation>再下一子就能成活三的二，叫活二。</translation>
    </message>
    <message>
        <source>Tap every point where Black makes an open three.</source>
        <translation>点出黑方能成活三的所有点。</translation>
    </message>
    <message>
        <source>Two of them make a solid three, and two a split three.</source>
        <translation>其中两个点是连着的活三，两个点是跳活三。</translation>
    </message>
    <message>
        <source>Which two is open?</source>
        <translation>哪个是活二？</translation>
    </message>
    <message>
        <source>A two that is shut at one end is closed, and never becomes an open three.</source>
        <translation>一头被堵住的二叫眠二，它成不了活三。</translation>
    </message>
    <message>
        <source>Two stones with a gap between them can be an open two as well.</source>
        <translation>中间隔着空位的两颗子，也可以是活二。</translation>
    </message>
    <message>
        <source>One stone, two rows</source>
        <translation>一颗子，连两排</translation>
    </message>
    <message>
        <source>A good move joins up with several of your stones.</source>
        <translation>好棋能同时和自己的好几颗子连上。</translation>
    </message>
    <message>
        <source>Tap every point that makes two open twos at once.</source>
        <translation>点出能同时形成两个活二的所有点。</translation>
    </message>
    <message>
        <source>The more open twos you have, the more threats you can make later.</source>
        <translation>活二越多，以后进攻的办法就越多。</translation>
    </message>
    <message>
        <source>Who must answer</source>
        <translation>先手和反四</translation>
    </message>
    <message>
        <source>Five comes first</source>
        <translation>五连最优先</translation>
    </message>
    <message>
        <source>You both have a four, and it is your move.</source>
        <translation>双方都有冲四，现在轮到你。</translation>
    </message>
    <message>
        <source>Play the best move.</source>
        <translation>下出最好的一手。</translation>
    </message>
    <message>
        <source>There is no need to block when you can win.</source>
        <translation>自己能赢的时候，就不用去挡。</translation>
    </message>
    <message>
        <source>Who is faster?</source>
        <translation>谁更快？</translation>
    </message>
    <message>
        <source>You both have an open three, and it is your move.</source>
        <translation>双方都有活三，现在轮到你。</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <translation>赢下这局棋。</translation>
    </message>
    <message>
        <source>While White has to answer your threats, White has no time for its own. You have the initiative.</source>
        <translation>白方忙着挡你，就顾不上自己进攻。这叫你有先手。</translation>
    </message>
    <message>
        <source>A four is faster than a three</source>
        <translation>冲四比活三快</translation>
    </message>
    <message>
        <source>You have an open three. But look at White’s stones first.</source>
        <translation>你有一个活三。不过，先看看白方的棋子。</translation>
    </message>
    <message>
        <source>Play the only move that does not lose.</source>
        <translation>下出唯一不会输的一手。</translation>
    </message>
    <message>
        <source>The order is: make five, block a four, make an open four, block an open three.</source>
        <translation>记住顺序：先五连，再挡冲四，再成活四，最后挡活三。</translation>
    </message>
    <message>
        <source>Block with a four</source>
        <translation>一边挡，一边冲四</translation>
    </message>
    <message>
        <source>White has two open threes. A block that makes a four wins you time for the other.</source>
        <translation>白方有两个活三。如果挡的同时还能冲四，你就有时间再挡另一个。</translation>
    </message>
    <message>
        <source>Stop both threes.</source>
        <translation>把两个活三都挡住。</translation>
    </message>
    <message>
        <source>That is a counter-four: White had to answer it, so you moved twice.</source>
        <translation>这叫反四：白方必须去挡，你就等于连下了两手。</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>一子两用</translation>
    </message>
    <message>
        <source>Two threes at once</source>
        <translation>三三：两个活三</translation>
    </message>
    <message>
        <source>One threat is easily blocked. Look for the point where two of your rows cross.</source>
        <translation>一个威胁很容易被挡住。找一找你的两排棋子交叉的点。</translation>
    </message>
    <message>
        <source>Tap the point that makes two open threes.</source>
        <translation>点出能同时形成两个活三的点。</translation>
    </message>
    <message>
        <source>That is a double three. White can block only one of them.</source>
        <translation>这叫三三。白方只能挡住其中一个。</translation>
    </message>
    <message>
        <source>A four and a three</source>
        <translation>四三：冲四加活三</translation>
    </message>
    <message>
        <source>White has to block the four, and then the three becomes an open four.</source>
        <translation>白方必须挡冲四，接着你的活三就能变成活四。</translation>
    </message>
    <message>
        <source>Make a four-three, and win.</source>
        <translation>下出四三，赢下这局棋。</translation>
    </message>
    <message>
        <source>Most games between good players are won by a four-three.</source>
        <translation>高手之间的对局，大多是靠四三取胜的。</translation>
    </message>
    <message>
        <source>Two fours at once</source>
        <translation>四四：两个冲四</translation>
    </message>
    <message>
        <source>Make two fours with one stone, and win.</source>
        <translation>用一颗子形成两个冲四，再连成五子。</translation>
    </message>
    <message>
        <source>Two closed threes that cross are as good as an open one.</source>
        <translation>两个交叉的眠三，和一个活三一样厉害。</translation>
    </message>
    <message>
        <source>See it coming</source>
        <translation>提前发现危险</translation>
    </message>
    <message>
        <source>White has no three yet, but two of its twos point at the same place.</source>
        <translation>白方还没有三，但有两个活二指向同一个点。</translation>
    </message>
    <message>
        <source>Stop White’s double three.</source>
        <translation>不让白方下出三三。</translation>
    </message>
    <message>
        <source>Watch the points where your opponent’s rows cross.</source>
        <translation>要留心对方两排棋子交叉的点。</translation>
    </message>
    <message>
        <source>Find it yourself</source>
        <translation>自己找一找</translation>
    </message>
    <message>
        <source>In a real game the rows are harder to see. Remember the slanting ones.</source>
        <translation>真正下棋时，连线没那么好找。别忘了斜线。</translation>
    </message>
    <message>
        <source>Now you know enough to beat the first opponents.</source>
        <translation>学到这里，你已经能赢前几个对手了。</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Black has fouls in Renju</source>
        <translation>连珠规则里，黑方有禁手</translation>
    </message>
    <message>
        <source>Moving first is a great help. So under the club rule, Renju, Black may not make two open threes at once.</source>
        <translation>先下的一方很占便宜，所以比赛用的连珠规则不许黑方下三三。</translation>
    </message>
    <message>
        <source>Tap the point that Black may not play.</source>
        <translation>点出黑方不能下的点。</translation>
    </message>
    <message>
        <source>That is a foul. White has no fouls, and nor has anyone under the usual rule.</source>
        <translation>这叫禁手。白方没有禁手；平时的规则里，双方都没有。</translation>
    </message>
    <message>
        <source>Two more fouls</source>
        <translation>还有两种禁手</translation>
    </message>
    <message>
        <source>Nor may Black make two fours at once, or six or more in a row.</source>
        <translation>黑方也不能下四四，不能连成六子或更多（长连）。</translation>
    </message>
    <message>
        <source>Tap every point that Black may not play.</source>
        <translation>点出黑方不能下的所有点。</translation>
    </message>
    <message>
        <source>In a game, Trivium marks Black’s forbidden points with a cross.</source>
        <translation>下棋时，三趣会用叉标出黑方的禁手点。</translation>
    </message>
    <message>
        <source>A four-three is allowed</source>
        <translation>四三不是禁手</translation>
    </message>
    <message>
        <source>It is the one double threat that Black may make.</source>
        <translation>三三、四三、四四当中，黑方只能下四三。</translation>
    </message>
    <message>
        <source>Win without a foul.</source>
        <translation>避开禁手，赢下这局棋。</translation>
    </message>
    <message>
        <source>In Renju, Black plays for a four-three.</source>
        <translation>在连珠规则里，黑方要靠四三取胜。</translation>
    </message>
    <message>
        <source>Win by Black’s foul</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Now you have the white stones. Black may not play on the cross, even to block.</source>
        <translation>现在你下白棋。打叉的点黑方不能下，就算是为了挡也不行。</translation>
    </message>
    <message>
        <source>Make a four that Black may not block, and win.</source>
        <translation>下出一个黑方不能挡的冲四，再连成五子。</translation>
    </message>
    <message>
        <source>Black’s fouls are White’s weapon.</source>
        <translation>黑方的禁手，就是白方的武器。</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>One four after another</source>
        <translation>一个接一个地冲四</translation>
    </message>
    <message>
        <source>Every four has to be blocked, so you know each answer. You have White, and Black has an open three.</source>
        <translation>冲四必须挡，所以对方下哪里你都知道。你下白棋，黑方已经有活三了。</translation>
    </message>
    <message>
        <source>Win with nothing but fours.</source>
        <translation>只用冲四，赢下这局棋。</translation>
    </message>
    <message>
        <source>Players call this a VCF: victory by continuous fours.</source>
        <translation>这叫连续冲四胜，棋手们也叫它 VCF。</translation>
    </message>
    <message>
        <source>Each four prepares the next</source>
        <translation>每个冲四都为下一个铺路</translation>
    </message>
    <message>
        <source>The stone that makes a four also lies on three other lines.</source>
        <translation>冲四时下的那颗子，还能和别的方向上的棋子连起来。</translation>
    </message>
    <message>
        <source>Work it out to the end first. A four that leads nowhere is wasted.</source>
        <translation>先算到最后再动手。没有后续的冲四是浪费。</translation>
    </message>
    <message>
        <source>Stop it before it starts</source>
        <translation>在开始之前防住</translation>
    </message>
    <message>
        <source>White has no open three, but could win by fours. Once they start, you can only follow.</source>
        <translation>白方没有活三，却能连续冲四取胜。一旦开始，你就只能跟着挡。</translation>
    </message>
    <message>
        <source>Stop White’s win.</source>
        <translation>不让白方取胜。</translation>
    </message>
    <message>
        <source>Take a point that the fours need.</source>
        <translation>抢先占住对方冲四要用的点。</translation>
    </message>
    <message>
        <source>Winning by threats</source>
        <translation>做杀和连续进攻</translation>
    </message>
    <message>
        <source>A quiet threat</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>It is no four and no open three, but it prepares a win by fours. Here, think of a four-three on I8.</source>
        <translation>不冲四，也不做活三，却准备好下一手连续冲四取胜，这叫做杀。想一想，怎样才能在 I8 下出四三？</translation>
    </message>
    <message>
        <source>Tap every point that makes a quiet threat.</source>
        <translation>点出能做杀的所有点。</translation>
    </message>
    <message>
        <source>It has to be answered like an open three, but is much harder to see.</source>
        <translation>做杀和活三一样必须防，却难发现得多。</translation>
    </message>
    <message>
        <source>One threat after another</source>
        <translation>一手接一手地进攻</translation>
    </message>
    <message>
        <source>Open threes keep the initiative too. Start with one that also blocks White’s.</source>
        <translation>活三也能保持先手。先做一个活三，同时挡住白方的活三。</translation>
    </message>
    <message>
        <source>Players call this a VCT: victory by continuous threats.</source>
        <translation>这叫连续进攻胜，棋手们也叫它 VCT。</translation>
    </message>
    <message>
        <source>Start quietly</source>
        <translation>从做杀开始</translation>
    </message>
    <message>
        <source>Save your four. Make a quiet threat that gives you new twos as well.</source>
        <translation>先别急着冲四。找一手既做杀、又能形成新活二的棋。</translation>
    </message>
    <message>
        <source>The strongest move is often neither a four nor a three.</source>
        <translation>最厉害的一手，常常既不是冲四，也不是活三。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation>紧挨着下</translation>
    </message>
    <message>
        <source>Black starts in the centre, and White answers next to it. Straight beside it is a direct opening, and at a slant an indirect one.</source>
        <translation>黑方先下天元，白方紧挨着下。下在上下左右叫直指开局，下在斜角叫斜指开局。</translation>
    </message>
    <message>
        <source>Tap White’s four direct answers.</source>
        <translation>点出白方的四种直指下法。</translation>
    </message>
    <message>
        <source>A stone that is far away blocks nothing. Black’s next move gives the opening its name: there are 26.</source>
        <translation>离得太远的棋子什么也挡不住。黑方的下一手决定开局的名字，一共有 26 种。</translation>
    </message>
    <message>
        <source>The Flower Moon opening</source>
        <translation>花月开局</translation>
    </message>
    <message>
        <source>Against the direct answer, Black makes a slanting two, straight beside White’s stone.</source>
        <translation>对付直指，黑方下在白子的正旁边，形成一个斜的活二。</translation>
    </message>
    <message>
        <source>They are mirror images, and one of Black’s two strongest openings.</source>
        <translation>这两种下法是对称的，都叫花月，是黑方最强的两种开局之一。</translation>
    </message>
    <message>
        <source>The Bay Moon opening</source>
        <translation>浦月开局</translation>
    </message>
    <message>
        <source>Against the indirect answer, Black makes a solid two on the other slanting line.</source>
        <translation>对付斜指，黑方在另一条斜线上下出一个紧挨着的活二。</translation>
    </message>
    <message>
        <source>Build before you attack</source>
        <translation>先布局，再进攻</translation>
    </message>
    <message>
        <source>Do not hurry to make threes. Collect open twos first.</source>
        <translation>别急着下活三，先多做几个活二。</translation>
    </message>
    <message>
        <source>Trivium’s coach, who gives the hints, calls points by these names.</source>
        <translation>三趣里有一位给你提示的教练，它就是这样称呼每个点的。</translation>
    </message>
    <message>
        <source>White has an open three, but a four has to be answered first.</source>
        <translation>白方有活三。不过你一冲四，白方就得先挡你。</translation>
    </message>
    <message>
        <source>Tap both points for Flower Moon.</source>
        <translation>点出花月的两种下法。</translation>
    </message>
    <message>
        <source>Tap both points for Bay Moon.</source>
        <translation>点出浦月的两种下法。</translation>
    </message>
    <message>
        <source>This is the other strongest opening. So that it is fair, clubs let White choose to take over the black stones.</source>
        <translation>浦月是另一种最强的开局。为了公平，比赛时白方可以选择改下黑棋。</translation>
    </message>
    <message>
        <source>Each open two is a threat that you can make later.</source>
        <translation>每个活二，都是以后的一次进攻机会。</translation>
    </message>
</context>
<context>
    <name>play::LocalGame</name>
    <message>
        <source>Player 1</source>
        <translation>棋手甲</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>棋手乙</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>小蝌蚪</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>小鸭子</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>小兔子</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>雄鹰</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>神龙</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1（%2 级）</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>人机对弈</translation>
    </message>
</context>
<context>
    <name>play::Progress</name>
    <message>
        <source>Learner %1</source>
        <translation>学员 %1</translation>
    </message>
    <message>
        <source>its file is from a later Trivium</source>
        <translation>进度文件来自更新版本的三趣</translation>
    </message>
</context>
<context>
    <name>records::Losses</name>
    <message>
        <source>the set-up stones</source>
        <translation>摆放的棋子</translation>
    </message>
    <message>
        <source>the moves’ colours</source>
        <translation>各手的黑白</translation>
    </message>
    <message>
        <source>the moves from the first pass on</source>
        <translation>第一次停着及其后的着法</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>棋盘路数</translation>
    </message>
    <message>
        <source>the names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>labels and other details</source>
        <translation>标记等其他信息</translation>
    </message>
</context>
<context>
    <name>records::ReadError</name>
    <message>
        <source>byte %1: %2</source>
        <translation>第 %1 字节：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容是空的</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 nodes</source>
        <translation>节点数超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 values</source>
        <translation>数据项超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 games</source>
        <translation>对局数超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>what starts here is cut off</source>
        <translation>从这里开始的内容不完整</translation>
    </message>
    <message>
        <source>“%1” makes no sense here</source>
        <translation>这里不应出现“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a point on the board</source>
        <translation>“%1”不是棋盘上的点</translation>
    </message>
    <message>
        <source>the board size is “%1”, but boards are square, from %2 to %3</source>
        <translation>棋盘大小是“%1”，但棋盘须为 %2 至 %3 路的正方形</translation>
    </message>
    <message>
        <source>%1 (the text was read as %2)</source>
        <translation>%1（文字按 %2 读取）</translation>
    </message>
    <message>
        <source>it is not SGF, PSQ, RenLib, POS, a list of moves or another known record</source>
        <translation>它不是 SGF、PSQ、RenLib、POS、着法列表，也不是其他已知的棋谱格式</translation>
    </message>
    <message>
        <source>a “]” within a text must be written “\]”</source>
        <translation>文字中的“]”必须写成“\]”</translation>
    </message>
    <message>
        <source>its XML is damaged: %1</source>
        <translation>其中的 XML 已损坏：%1</translation>
    </message>
    <message>
        <source>the line that starts with “%1” could be moves or a remark; take out its words, or put an empty line before it</source>
        <translation>以“%1”开头的这一行，既可能是着法，也可能是评注；请删去其中的文字，或在它前面空一行</translation>
    </message>
    <message>
        <source>“%1” is not the colour whose turn it is</source>
        <translation>这一手不该由“%1”走</translation>
    </message>
    <message>
        <source>there is no encoding “%1”</source>
        <translation>没有“%1”这种编码</translation>
    </message>
    <message>
        <source>it is not text in %1</source>
        <translation>它不是 %1 编码的文字</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>已取消读取</translation>
    </message>
</context>
<context>
    <name>records::Saving</name>
    <message>
        <source>it could not be opened again (%1)</source>
        <translation>保存后将无法再打开（%1）</translation>
    </message>
    <message>
        <source>it holds several games, and only SGF could keep the others</source>
        <translation>文件里有多局棋，只有 SGF 才能保留其余各局</translation>
    </message>
    <message>
        <source>with one more game it would be too large to open</source>
        <translation>再加一局，文件就会大到无法打开</translation>
    </message>
</context>
<context>
    <name>records::TrashError</name>
    <message>
        <source>This game is open. Start another in its place, and then delete it.</source>
        <translation>这局棋正开着。请先新开一局，再删除它。</translation>
    </message>
    <message>
        <source>This game is no longer there.</source>
        <translation>这局棋已经不在了。</translation>
    </message>
    <message>
        <source>The game’s file cannot be moved: %1</source>
        <translation>无法移动这局棋的文件：%1</translation>
    </message>
</context>
<context>
    <name>support</name>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
</context>
</TS>
